"""Calling a tournament off: checkouts stop, then cards are refunded, and then everyone is told."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import islice

from chalicelib.core.errors import Busy, Conflict, NotFound
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Origin
from chalicelib.payments.refunds import with_refund
from chalicelib.payments.shares import without_dues
from chalicelib.payments.store import get_payment, page_of_payments
from chalicelib.players.names import fold
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.store import list_holds
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import save_tournament
from chalicelib.treasury import store
from chalicelib.treasury.book_payment import book
from chalicelib.treasury.commands import CancelTournament
from chalicelib.treasury.models import (
    Cancellation,
    CarryOnCancelling,
    CheckoutCalledOff,
    TellOfCancellation,
)

PER_JOB = 100


@rereading
def cancel_tournament(
    ctx: Context, tournament_id: str, command: CancelTournament, also: Sequence[Action] = ()
) -> None:
    tournament, director = directed(ctx, tournament_id), ctx.require_actor()
    if fold(command.name) != fold(tournament.name):
        raise Conflict("not_confirmed", f"Type “{tournament.name}” to confirm.", field="name")
    if store.find_cancellation(ctx.table, tournament.id):
        return
    cancellation = Cancellation(
        tournament_id=tournament.id,
        message=command.message,
        by=director.label,
        reply_to=director.email,
        at=ctx.now(),
    )
    ctx.table.commit(
        save_tournament(tournament.revised(cancelled=True)),
        store.save_cancellation(cancellation),
        post_job(ctx, CarryOnCancelling(tournament_id=tournament.id)),
        *also,
    )


def is_called_off(ctx: Context, tournament: Tournament) -> bool:
    return store.find_cancellation(ctx.table, tournament.id) is not None


def show_cancellation(ctx: Context, tournament_id: str) -> Cancellation:
    if cancellation := store.find_cancellation(ctx.table, directed(ctx, tournament_id).id):
        return cancellation
    raise NotFound("cancellation")


def resume_cancelling(ctx: Context, tournament_id: str) -> None:
    """Refunds whatever is still left on a card, such as after a refund has failed."""
    show_cancellation(ctx, tournament_id)
    ctx.table.commit(post_job(ctx, CarryOnCancelling(tournament_id=tournament_id)))


def carry_on(ctx: Context, job: CarryOnCancelling) -> None:
    # No session is made for a cancelled tournament, so with its holds gone no more money can come.
    if holds := list(islice(list_holds(ctx.table, job.tournament_id), PER_JOB)):
        ended = [_call_off(ctx, hold.order_id) for hold in holds]
        ctx.table.commit(post_job(ctx, job, after=None if all(ended) else timedelta(minutes=1)))
        return
    page = page_of_payments(ctx.table, job.tournament_id, job.cursor, PER_JOB)
    for payment in page.items:
        _refund(ctx, job.tournament_id, payment.id)
    telling = TellOfCancellation(tournament_id=job.tournament_id)
    ctx.table.commit(post_job(ctx, job.but(cursor=page.next) if page.next else telling))


def _call_off(ctx: Context, order_id: str) -> bool:
    try:
        cancel_hold(ctx, order_id, post_job(ctx, CheckoutCalledOff(order_id=order_id)))
    except Busy:
        return False
    return True


@rereading
def _refund(ctx: Context, tournament_id: str, payment_id: str) -> None:
    payment = get_payment(ctx.table, tournament_id, payment_id)
    left = without_dues(payment, payment.left)  # a membership outlives the tournament
    if left and not (payment.in_person or payment.is_disputed):
        book(ctx, payment, with_refund(payment, left, Origin.CANCELLATION, ctx.now()))
