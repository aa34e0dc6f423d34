"""The check-in desk. A tap sets a state and never toggles it, so phones cannot undo each other."""

from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.errors import Conflict
from chalicelib.core.models import Command, View
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.payments.models import InPerson, Payment, in_hand
from chalicelib.payments.store import list_in_person
from chalicelib.registrations import store
from chalicelib.registrations.balance import balance_of_all
from chalicelib.registrations.commands import CheckIn, SetDesk
from chalicelib.registrations.history import note
from chalicelib.registrations.in_bulk import change_each
from chalicelib.registrations.jobs import ApplyDesk
from chalicelib.registrations.models import CheckInDesk, Entry, EntryStatus
from chalicelib.registrations.orders.order_endings import registered
from chalicelib.tournaments.access import directed, staffed
from chalicelib.tournaments.models import MOST_ROUNDS, Tournament


class DeskView(View):
    round: int
    closed_at: datetime | None
    here: int
    not_yet_here: int
    no_shows: int
    owed: str = Field(description="By those who are registered.")
    cash_taken: str = Field(description="For this tournament, less what was handed back.")
    checks_taken: str

    @classmethod
    def of(
        cls, tournament: Tournament, desk: CheckInDesk, entries: list[Entry], taken: list[Payment]
    ) -> Self:
        playing = [entry for entry in entries if entry.status is EntryStatus.REGISTERED]
        return cls(
            round=desk.round,
            closed_at=desk.closed_at,
            here=sum(1 for entry in playing if entry.checked_in_at),
            not_yet_here=sum(is_awaited(entry, desk.round) for entry in playing),
            no_shows=sum(entry.status is EntryStatus.NO_SHOW for entry in entries),
            owed=balance_of_all(tournament, playing).owed.decimal,
            cash_taken=in_hand(taken, InPerson.CASH, tournament.currency).decimal,
            checks_taken=in_hand(taken, InPerson.CHECK, tournament.currency).decimal,
        )


def is_awaited(entry: Entry, round_number: int) -> bool:
    """Someone who sits the round out is not expected at the desk."""
    sits_out = entry.sits_out(round_number)
    has_come = entry.checked_in_at is not None or (entry.has_played and round_number == 1)
    return entry.status is EntryStatus.REGISTERED and not has_come and not sits_out


def show_desk(ctx: Context, tournament_id: str) -> tuple[DeskView, list[Entry]]:
    tournament = directed(ctx, tournament_id)
    entries = [each for each in store.list_entries(ctx.table, tournament_id) if each.has_seat]
    taken = list(list_in_person(ctx.table, tournament_id))
    return DeskView.of(
        tournament, store.get_desk(ctx.table, tournament_id), entries, taken
    ), entries


class OtherRound(Conflict):
    def __init__(self, number: int) -> None:
        super().__init__("other_round", f"Check-in is now for round {number}.")


@rereading
def check_in(ctx: Context, tournament_id: str, entry_id: str, command: CheckIn) -> Entry:
    """A no-show who turns up is registered again."""
    staffed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    if entry.status not in (EntryStatus.REGISTERED, EntryStatus.NO_SHOW):
        raise Conflict("not_registered", f"{entry.player.name} is not registered.")
    desk = store.get_desk(ctx.table, tournament_id)
    if command.round not in (None, desk.round):
        raise OtherRound(desk.round)
    is_stale = entry.checked_in_at and desk.is_missing(entry, desk.round)
    if command.here == (entry.checked_in_at is not None) and not is_stale:
        return entry
    entry = registered(entry.revised(checked_in_at=ctx.now() if command.here else None), ctx.now())
    what = OfEntry.CHECKED_IN() if command.here else OfEntry.CHECK_IN_UNDONE()
    ctx.table.commit(store.save_entry(entry), note(ctx, entry, what))
    return entry


def set_desk(ctx: Context, tournament_id: str, command: SetDesk) -> None:
    """Closing makes no-shows of those still awaited. Reopening registers just those again."""
    _save_desk(ctx, directed(ctx, tournament_id).id, command)
    apply_desk(ctx, ApplyDesk(tournament_id=tournament_id))


@rereading
def _save_desk(ctx: Context, tournament_id: str, command: SetDesk) -> None:
    desk = store.get_desk(ctx.table, tournament_id)
    closed_at = (desk.closed_at or ctx.now()) if command.closed else None
    ctx.table.commit(store.save_desk(desk.revised(closed_at=closed_at)))


class CheckInRound(Command):
    round: int = Field(ge=2, le=MOST_ROUNDS)


def open_for_round(ctx: Context, tournament_id: str, command: CheckInRound) -> None:
    """Everyone checks in afresh, and only those who do are paired in that round."""
    _save_round(ctx, directed(ctx, tournament_id).id, command.round)
    apply_desk(ctx, ApplyDesk(tournament_id=tournament_id))


@rereading
def _save_round(ctx: Context, tournament_id: str, number: int) -> None:
    desk = store.get_desk(ctx.table, tournament_id)
    if number > desk.round:
        opened = desk.revised(round=number, opened_at=ctx.now(), closed_at=None)
        ctx.table.commit(store.save_desk(opened))


def apply_desk(ctx: Context, job: ApplyDesk) -> None:
    desk = store.get_desk(ctx.table, job.tournament_id)
    closed_at = desk.closed_at

    def change(entry: Entry) -> Entry:
        if entry.checked_in_at and desk.is_missing(entry, desk.round):
            entry = entry.but(checked_in_at=None)
        is_late = closed_at and (entry.registered_at or closed_at) > closed_at
        if closed_at and is_awaited(entry, desk.round) and not is_late:
            return entry.but(status=EntryStatus.NO_SHOW, missed_check_in=True)
        if not closed_at and entry.status is EntryStatus.NO_SHOW and entry.missed_check_in:
            return registered(entry, ctx.now())
        return entry

    what = OfEntry.ABSENT_AT_CLOSING() if closed_at else OfEntry.BACK_AT_REOPENING()
    if desk.round > 1 and not closed_at:
        what = OfEntry.AWAITED_AGAIN(round=desk.round)
    change_each(ctx, job.tournament_id, change, what, rest=job)
