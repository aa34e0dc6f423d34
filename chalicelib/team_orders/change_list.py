"""What a coach changes afterward: who plays, and what the invoice is made out to."""

from chalicelib.core.errors import FieldError, NotFound, Problem
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.teams import OfTeam
from chalicelib.outbox.post import post_job
from chalicelib.players.store import remove_appearance
from chalicelib.registrations import store as registrations
from chalicelib.registrations.billing import priced_afresh
from chalicelib.registrations.commands import Overrides
from chalicelib.registrations.directing.admission import admitting
from chalicelib.registrations.directing.withdraw import following_withdrawal, withdraw
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.seats.seat_counts import Move, Room
from chalicelib.team_orders import store
from chalicelib.team_orders.commands import BillingChanges, TeamPlayer
from chalicelib.team_orders.draft_list import drafted
from chalicelib.team_orders.enter_list import ChangesClosed
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.read_invoice import coached
from chalicelib.team_orders.room_for_list import check_unpaid
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_with_seats

# What belongs to the seat and its money, and so passes to whoever takes the seat over.
_OF_THE_SEAT = (
    *("id", "version", "status", "created_at", "registered_at", "order_ids", "payment_ids"),
    "refund_promises",
    *("amount_paid", "amount_refunded", "amount_refunding", "amount_charged_back", "disputed"),
)
_OF_THE_FEE = (
    *("price", "promo", "waived", "repayable", "rounds", "over_capacity", "accepted_fee_id"),
    *("payment_option_id", "payment_type", "pay_at_venue", "prize_deduction"),
)


def player_on(invoice: Invoice, entry_id: str) -> Entry:
    if (entry := find(invoice.entries, entry_id)) and entry.status.is_listed:
        return entry
    raise NotFound("entry")


@rereading
def withdraw_player(ctx: Context, team_order_id: str, token: str | None, entry_id: str) -> Entry:
    invoice = coached(ctx, team_order_id, token)
    entry = player_on(invoice, entry_id)
    if entry.is_active and not invoice.can_withdraw(entry):
        raise ChangesClosed
    following = following_withdrawal(ctx, invoice.tournament, entry, by_director=False)
    return withdraw(ctx, entry, OfTeam.WITHDRAWN(), *following)


@rereading
def swap_player(
    ctx: Context, team_order_id: str, token: str | None, entry_id: str, command: TeamPlayer
) -> Entry:
    """Another child takes the entry over, with its seat and all that has been paid for it."""
    invoice = coached(ctx, team_order_id, token)
    before = player_on(invoice, entry_id)
    if not invoice.can_swap(before):
        raise ChangesClosed
    room = Room(*get_with_seats(ctx.table, before.tournament_id))
    after = _taken_over(room.tournament, before, _newcomer(ctx, invoice, before, command))
    if after.section_id != before.section_id:
        check_unpaid(ctx, room, invoice.team, [after])
    move = Move(before, after.revised())
    admission = admitting(ctx, room, move, Overrides(), OfTeam.SWAPPED())
    if before.held_by:
        cancel_hold(ctx, before.held_by)
        raise Stale
    _unname_in_orders(ctx, before)
    joined = EntriesRegistered(tournament_id=before.tournament_id, entry_ids=[before.id])
    leaving = _leaving(ctx, before, {action.key for action in admission.actions})
    ctx.table.commit(*admission.actions, *leaving, post_job(ctx, joined))
    return admission.entry


def _newcomer(ctx: Context, invoice: Invoice, before: Entry, wanted: TeamPlayer) -> Entry:
    tournament, team = invoice.tournament, invoice.team
    if not wanted.section_id and not wanted.grade:
        wanted = wanted.but(section_id=before.section_id)
    if _has_ordinary_fee(tournament, before):
        # The seat keeps its fee, even an early one that is no longer on offer.
        kept = tournament.payment_option(str(before.payment_option_id))
        if wanted.section_id == before.section_id and not wanted.payment_option_id:
            timeless = kept.but(available_from=None, available_until=None)
            tournament = tournament.but(payment_options=[timeless])
    try:
        return drafted(ctx, tournament, [wanted], team=team.team, email=team.email)[0]
    except Problem as refusal:
        refusal.errors = [
            FieldError(each.field.removeprefix("entries.0."), each.code, each.message)
            for each in refusal.errors
        ]
        raise


def _has_ordinary_fee(tournament: Tournament, entry: Entry) -> bool:
    option = find(tournament.payment_options, entry.payment_option_id)
    return option is not None and not option.only_for


def _taken_over(tournament: Tournament, before: Entry, newcomer: Entry) -> Entry:
    entry = newcomer.but(**{name: getattr(before, name) for name in _OF_THE_SEAT})
    was_for_some = before.payment_option_id and not _has_ordinary_fee(tournament, before)
    if newcomer.section_id == before.section_id and not was_for_some:
        return entry.but(**{name: getattr(before, name) for name in _OF_THE_FEE})
    return priced_afresh(entry)


def _unname_in_orders(ctx: Context, entry: Entry) -> None:
    """Erasing the child who leaves would no longer lead here."""
    for order in registrations.find_orders(ctx.table, entry.order_ids):
        lines = [
            line.but(description=f"{line.description.rpartition(': ')[0]}: a team’s player")
            if line.entry_id == entry.id
            else line
            for line in order.lines
        ]
        if lines != order.lines:
            ctx.table.commit(registrations.save_order(order.revised(lines=lines)))


def _leaving(ctx: Context, entry: Entry, written: set[object]) -> list[Action]:
    guards = [g for g in registrations.find_guards(ctx.table, [entry]) if g.entry_id == entry.id]
    actions = [each for each in map(registrations.remove_guard, guards) if each.key not in written]
    if entry.player_id:
        actions.append(remove_appearance(entry.player_id, entry.appearance))
    if entry.account_id:
        actions.append(registrations.unlist_from_history(entry.account_id, entry))
    return actions


@rereading
def change_billing(
    ctx: Context, team_order_id: str, token: str | None, command: BillingChanges
) -> None:
    team = coached(ctx, team_order_id, token).team
    team.check_version(command.version)
    ctx.table.commit(store.save_team_order(team.revised(**command.changed())))
