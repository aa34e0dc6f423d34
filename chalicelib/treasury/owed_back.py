"""Refunds that nobody has to work out: by the refund rule, and of an add-on that is given up.

Unlike a director's own refund, these forgive nothing: the money stops counting as paid.
"""

from chalicelib.core.errors import Conflict
from chalicelib.core.models import find, without
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.money import OfMoney
from chalicelib.payments.models import Origin, Payment
from chalicelib.payments.refunds import with_refund
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import RefundByRule
from chalicelib.registrations.models import BoughtAddOn, Entry
from chalicelib.registrations.refund_rule import refundable_cards
from chalicelib.registrations.seats.seat_counts import Move, counting_add_ons, demand_of
from chalicelib.registrations.store import find_entries, get_entry, save_entry
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.book_payment import book
from chalicelib.treasury.refunds import payments_of


def refund_by_rule(ctx: Context, job: RefundByRule) -> None:
    while _refund_a_card(ctx, job):
        pass


@rereading
def _refund_a_card(ctx: Context, job: RefundByRule) -> bool:
    tournament = get_tournament(ctx.table, job.tournament_id)
    [entry] = find_entries(ctx.table, tournament.id, [job.entry_id])
    due = balance_of(tournament, entry).kept - job.keep
    cards = [each for each in refundable_cards(ctx, entry) if not _was_tried(each, job)]
    if entry.is_active or due.minor <= 0 or not cards:
        return False
    amount = min(due, cards[0].left[entry.id])
    _give_back(ctx, cards[0], entry, amount, Origin.WITHDRAWAL, "Withdrawn, under the refund rule")
    return True


def _was_tried(payment: Payment, job: RefundByRule) -> bool:
    """One that failed is for a director to look into."""
    by_rule = (each for each in payment.refunds if each.origin is Origin.WITHDRAWAL)
    return any(job.entry_id in each.shares and each.created_at >= job.at for each in by_rule)


def paid_for(entry: Entry, bought: BoughtAddOn) -> Money:
    """What they would have overpaid without it, and have not had back. The fee is paid first."""
    rest = entry.but(add_ons=without(entry.add_ons, bought))
    return max(min(bought.price, rest.overpaid - entry.forgiven), entry.nothing)


@rereading
def give_up_add_on(ctx: Context, tournament_id: str, entry_id: str, add_on_id: str) -> Entry:
    """Takes it off the entry and refunds it. Asking a second time changes nothing."""
    before = get_entry(ctx.table, directed(ctx, tournament_id).id, entry_id)
    if not (bought := find(before.add_ons, add_on_id)):
        return before
    if before.held_by:
        raise Conflict("checkout_under_way", "Wait until their card payment has ended.")
    entry, amount = before.but(add_ons=without(before.add_ons, bought)), paid_for(before, bought)
    also = [
        *counting_add_ons(tournament_id, demand_of([Move(before, entry)]), None),
        note(ctx, entry, OfMoney.REMOVED_ADD_ON(name=str(bought), amount=bought.price)),
    ]
    if amount:
        payment = _with_enough_left(ctx, entry, amount)
        _give_back(ctx, payment, entry, amount, Origin.ADD_ON, str(bought), *also)
    else:
        ctx.table.commit(save_entry(entry.revised()), *also)
    return get_entry(ctx.table, tournament_id, entry_id)


def _with_enough_left(ctx: Context, entry: Entry, amount: Money) -> Payment:
    for payment in payments_of(ctx, entry):
        if not (payment.is_disputed or payment.left.get(entry.id, entry.nothing) < amount):
            return payment
    message = f"No undisputed payment has {amount} left. Refund it in parts, and then remove it."
    raise Conflict("nothing_to_refund", message)


def _give_back(
    ctx: Context,
    payment: Payment,
    entry: Entry,
    amount: Money,
    origin: Origin,
    reason: str,
    *also: Action,
) -> None:
    refunded = with_refund(payment, {entry.id: amount}, origin, ctx.now(), reason)
    entry = entry.but(repayable=(entry.repayable or entry.nothing) + amount)
    book(ctx, payment, refunded, *also, owed_to=entry)
