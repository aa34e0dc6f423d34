"""Money that arrived with no hold ends in a seat if it can, and otherwise goes back."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.history.money import OfMoney
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Origin, Payment, Placement, SyncPayment
from chalicelib.payments.refunds import with_refund
from chalicelib.payments.store import get_payment, save_payment
from chalicelib.promos.store import find_code
from chalicelib.registrations import store
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import MoneyWithoutHold, PaymentReturned
from chalicelib.registrations.models import EntryStatus, Order, OrderStatus
from chalicelib.registrations.orders.order_endings import completing, fulfilling
from chalicelib.registrations.orders.room import clear_lapsed, fits
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.seat_counts import Room, demand_of
from chalicelib.tournaments.fees.store import read_stock
from chalicelib.tournaments.store import get_with_seats


@rereading
def seat_or_refund(ctx: Context, job: MoneyWithoutHold) -> None:
    order = store.get_order(ctx.table, job.order_id)
    payment = get_payment(ctx.table, order.tournament_id, job.payment_id)
    if payment.placement is Placement.UNDECIDED:
        ctx.table.commit(*_seating(ctx, order, payment) or _refunding(ctx, order, payment))


def _seating(ctx: Context, order: Order, payment: Payment) -> list[Action] | None:
    tournament, seats = get_with_seats(ctx.table, order.tournament_id)
    promo = find_code(ctx.table, tournament.id, order.promo_id) if order.promo_id else None
    moves = fulfilling(ctx, order, payment)
    could_stand = (
        payment.shares == order.shares
        and payment.amount == order.total
        and [move.before and move.before.status for move in moves]
        == [EntryStatus.ABANDONED] * len(order.lines)
        and not (payment.refunds or payment.disputes)
        and ctx.now() < tournament.ends_at
        and not tournament.cancelled
        and (promo or not order.promo_id)
        and all(line.section_id in seats for line in order.lines)
    )
    if (
        not could_stand
        or (claim := one_seat_each.claim(ctx, [move.after for move in moves])).clashes
    ):
        return None
    demand = demand_of(moves)
    room = clear_lapsed(
        ctx, Room(tournament, seats, promo, read_stock(ctx.table, tournament)), demand
    )
    if not fits(room, demand):
        return None
    seated = note(ctx, order, OfEntry.SEATED_LATE())
    placed = save_payment(payment.revised(placement=Placement.PLACED))
    return [*completing(ctx, order, moves, room), *claim.actions, placed, seated]


def _refunding(ctx: Context, order: Order, payment: Payment) -> list[Action]:
    stands = order.is_held or order.status is OrderStatus.REGISTERED
    if payment.left:
        payment = with_refund(payment, payment.left, Origin.NO_SEAT, ctx.now())
    return [
        save_payment(payment.revised(placement=Placement.RETURNED)),
        post_job(ctx, SyncPayment.about(payment)),
        store.save_order(order.revised(status=order.status if stands else OrderStatus.REFUNDED)),
        note(ctx, order, OfMoney.RETURNED(amount=payment.amount)),
        post_job(ctx, PaymentReturned(order_id=order.id, payment_id=payment.id)),
    ]
