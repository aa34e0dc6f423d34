"""Check-in as a volunteer has it: a name, a section, and what to collect."""

from contextlib import suppress
from dataclasses import dataclass

from chalicelib.gateways.context import Context
from chalicelib.players.names import fold
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.commands import CheckIn, TakePayment
from chalicelib.registrations.directing.check_in import OtherRound, check_in, is_awaited
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import get_desk, list_entries
from chalicelib.scorers.commands import ArrivalSearch, TakeCash
from chalicelib.scorers.views import ArrivalView
from chalicelib.tournaments.access import Volunteer, staffed
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class Arrivals:
    tournament: Tournament
    round: int
    here: int
    not_yet_here: int
    found: list[Entry]  # by name


def list_arrivals(ctx: Context, tournament_id: str, wanted: ArrivalSearch) -> Arrivals:
    """Only names are searched, or a match would give away whose address or ID it is."""
    tournament, desk = staffed(ctx, tournament_id), get_desk(ctx.table, tournament_id)
    seated = [each for each in list_entries(ctx.table, tournament.id) if each.has_seat]
    words = [fold(word) for word in (wanted.q or "").split()]
    found = (
        entry
        for entry in seated
        if wanted.section in (None, entry.section_id)
        and all(word in fold(str(entry.player.name)) for word in words)
    )
    return Arrivals(
        tournament,
        desk.round,
        here=sum(entry.checked_in_at is not None for entry in seated),
        not_yet_here=sum(is_awaited(entry, desk.round) for entry in seated),
        found=sorted(found, key=lambda entry: entry.player.name.sort_key),
    )


def as_shown(ctx: Context, tournament: Tournament, entry: Entry) -> ArrivalView:
    due = balance_of(tournament, entry).payable
    takes_cash = bool(due) and (not isinstance(ctx.actor, Volunteer) or ctx.actor.takes_cash)
    return ArrivalView(
        entry_id=entry.id,
        name=str(entry.player.name),
        section=tournament.section_name(entry.section_id),
        here=entry.checked_in_at is not None,
        can_check_in=not entry.is_unconfirmed,
        owes=bool(due),
        due=due.decimal if takes_cash else None,
        paid=entry.amount_paid.decimal if takes_cash else None,
    )


def mark_arrival(ctx: Context, tournament_id: str, entry_id: str, command: CheckIn) -> ArrivalView:
    entry = check_in(ctx, tournament_id, entry_id, command)
    return as_shown(ctx, staffed(ctx, tournament_id), entry)


def take_cash(ctx: Context, tournament_id: str, entry_id: str, command: TakeCash) -> ArrivalView:
    """All that they owe and nothing else, and then checks them in."""
    payment = TakePayment(amount=command.due, expected_due=command.due, expected_paid=command.paid)
    entry = take_payment(ctx, tournament_id, entry_id, payment)
    with suppress(OtherRound):  # a tap that comes late: the cash is in the box all the same
        entry = check_in(ctx, tournament_id, entry_id, CheckIn(round=command.round))
    return as_shown(ctx, staffed(ctx, tournament_id), entry)
