"""Money that arrived with no hold ends in a seat if it can, and otherwise goes back."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment
from chalicelib.payments.refunds import refund_in_full
from chalicelib.payments.store import get_payment, save_payment
from chalicelib.registrations import guards, store
from chalicelib.registrations.activity import note
from chalicelib.registrations.drafting import seats_of
from chalicelib.registrations.jobs import MoneyWithoutHold, PaymentReturned
from chalicelib.registrations.models import Order, OrderStatus
from chalicelib.registrations.outcomes import registering
from chalicelib.registrations.seating import SectionFull, make_room, moving_seats
from chalicelib.tournaments.store import get_tournament


@rereading
def seat_or_refund(ctx: Context, job: MoneyWithoutHold) -> None:
    order = store.get_order(ctx.table, job.order_id)
    payment = get_payment(ctx.table, order.tournament_id, job.payment_id)
    if payment.is_placed:
        return
    outcome = _seating(ctx, order, payment) or _refunding(ctx, order, payment)
    ctx.table.commit(save_payment(payment.revised(is_placed=True)), *outcome)


def _seating(ctx: Context, order: Order, payment: Payment) -> list[Action] | None:
    tournament = get_tournament(ctx.table, order.tournament_id)
    entries = store.entries_of(ctx.table, order)
    wanted = seats_of(order)
    could_stand = (
        order.status in (OrderStatus.EXPIRED, OrderStatus.CANCELLED, OrderStatus.REPLACED)
        and payment.amount == order.total
        and len(entries) == len(order.lines)
        and ctx.now() < tournament.ends_at
        and wanted.keys() <= {section.id for section in tournament.sections}
    )
    if not could_stand or (claim := guards.claim(ctx, entries)).clashes:
        return None
    try:
        seats = make_room(ctx, tournament.id, wanted)
    except SectionFull:
        return None
    return [
        *registering(ctx, order, payment.shares),
        *claim.actions,
        *moving_seats(tournament.id, seats, wanted),
        note(ctx, order, "Seated after a late payment"),
    ]


def _refunding(ctx: Context, order: Order, payment: Payment) -> list[Action]:
    stands = order.is_held or order.status is OrderStatus.REGISTERED
    return [
        *refund_in_full(ctx, payment, "It arrived with no seat held for it"),
        store.save_order(order.revised(status=order.status if stands else OrderStatus.REFUNDED)),
        note(ctx, order, f"Refunded {payment.amount}, which arrived with no seat held for it"),
        post_job(ctx, PaymentReturned(order_id=order.id, payment_id=payment.id)),
    ]
