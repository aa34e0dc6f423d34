"""What a payment, or the lack of one, does to an order of entries."""

from collections.abc import Iterable

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.history.money import OfMoney
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment
from chalicelib.payments.seller import Seller
from chalicelib.registrations import store
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import HoldFreedUnseen, MoneyWithoutHold
from chalicelib.registrations.models import Order, OrderStatus
from chalicelib.registrations.orders.order_endings import completing, fulfilling, releasing
from chalicelib.registrations.tokens import order_url
from chalicelib.tournaments.admission import Cancelled
from chalicelib.tournaments.fees.refund_offers import joined, promised_by
from chalicelib.tournaments.store import get_tournament


class EntrySeller(Seller[Order]):
    def find(self, ctx: Context, order_id: str) -> Order | None:
        return store.find_order(ctx.table, order_id)

    def save(self, order: Order) -> Action:
        return store.save_order(order)

    def lapsed_ids(self, ctx: Context) -> Iterable[str]:
        return store.due_order_ids(ctx.table, ctx.now())

    def payee(self, ctx: Context, order: Order) -> str:
        # Read after the hold was stored: either this sees a cancellation, or that sees the hold.
        tournament = get_tournament(ctx.table, order.tournament_id)
        if tournament.cancelled:
            raise Cancelled
        return tournament.club_id

    def return_url(self, ctx: Context, order: Order) -> str:
        return order_url(ctx, order.id)

    def fulfil(self, ctx: Context, order: Order, payment: Payment) -> list[Action]:
        standing = promised_by(get_tournament(ctx.table, order.tournament_id), ctx.now())
        order = order.but(refund_promises=joined(order.refund_promises, standing))
        paid = _noting(ctx, order, payment)
        return [paid, *completing(ctx, order, fulfilling(ctx, order, payment))]

    def release(self, ctx: Context, order: Order) -> list[Action]:
        return releasing(ctx, order, OrderStatus.EXPIRED)

    def take_stray(self, ctx: Context, order: Order, payment: Payment) -> list[Action]:
        stray = MoneyWithoutHold(order_id=order.id, payment_id=payment.id)
        return [_noting(ctx, order, payment), self.save(order.revised()), post_job(ctx, stray)]

    def close_unseen(self, ctx: Context, order: Order) -> list[Action]:
        return [post_job(ctx, HoldFreedUnseen(order_id=order.id))]


def _noting(ctx: Context, order: Order, payment: Payment) -> Action:
    # Whoever happens to notice a payment did not make it.
    return note(ctx.acting_as(None), order, OfMoney.PAID(amount=payment.amount, method="card"))


ENTRIES = EntrySeller()
