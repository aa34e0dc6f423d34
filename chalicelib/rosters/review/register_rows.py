"""Registers ticked rows, many to a transaction. Each entry commits with its row's outcome."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import MOST_ACTIONS, Stale
from chalicelib.history.entries import OfEntry
from chalicelib.players.profiles import MemberProfile
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_many import admitting_many
from chalicelib.registrations.directing.add_player import announced, new_entry_for
from chalicelib.registrations.directing.admission import admitting
from chalicelib.registrations.models import Entry
from chalicelib.registrations.seats.seat_counts import Move, Room
from chalicelib.rosters import store
from chalicelib.rosters.models import Import, RowOutcome, Verdict
from chalicelib.rosters.reading.row_reader import shown_player
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_with_seats

_TOGETHER = 24  # an entry, its history, its outcome and one guard each

TickedRow = tuple[int, Verdict]


class Registrar:
    def __init__(self, roster: Import, members: Mapping[str, MemberProfile]) -> None:
        self._roster, self._members = roster, members
        self._how = OfEntry.IMPORTED(filename=roster.filename)

    def register(self, ctx: Context, rows: Sequence[TickedRow]) -> int:
        """How many of them are now imported, by this run or an earlier one."""
        starts = range(0, len(rows), _TOGETHER)
        return sum(self._register_some(ctx, rows[start : start + _TOGETHER]) for start in starts)

    def _register_some(self, ctx: Context, rows: Sequence[TickedRow]) -> int:
        """Whatever stops a group, its halves are tried, until the row at fault is on its own."""
        if len(rows) == 1:
            return bool(_register_one(ctx, self, *rows[0]).entry_id)
        if not any(verdict.beyond_capacity for _, verdict in rows):
            with suppress(Conflict, Invalid):
                if self._register_together(ctx, rows):
                    return len(rows)
        half = len(rows) // 2
        return self._register_some(ctx, rows[:half]) + self._register_some(ctx, rows[half:])

    def _register_together(self, ctx: Context, rows: Sequence[TickedRow]) -> bool:
        roster = self._roster
        room = Room(*get_with_seats(ctx.table, roster.tournament_id))
        entries = [self._entry(ctx, room.tournament, verdict) for _, verdict in rows]
        actions = admitting_many(ctx, room, entries, self._how, confirm=roster.send_confirmations)
        for (number, _), entry in zip(rows, entries, strict=True):
            actions.append(store.save_outcome(roster, RowOutcome(number=number, entry_id=entry.id)))
        if fits := len(actions) <= MOST_ACTIONS:
            ctx.table.commit(*actions)
        return fits

    def register_alone(self, ctx: Context, number: int, verdict: Verdict) -> RowOutcome:
        roster = self._roster
        if outcome := store.find_outcome(ctx.table, roster, number):
            return outcome
        room = Room(*get_with_seats(ctx.table, roster.tournament_id))
        try:
            move = Move(None, self._entry(ctx, room.tournament, verdict))
            admission = admitting(ctx, room, move, self._command(verdict), self._how)
        except Stale:
            raise
        except (Conflict, Invalid) as refusal:
            outcome = RowOutcome(number=number, refusal=refusal.message)
            ctx.table.commit(store.save_outcome(roster, outcome))
        else:
            outcome = RowOutcome(number=number, entry_id=admission.entry.id)
            admission = announced(ctx, admission, confirm=roster.send_confirmations)
            ctx.table.commit(store.save_outcome(roster, outcome), *admission.actions)
        return outcome

    def _entry(self, ctx: Context, tournament: Tournament, verdict: Verdict) -> Entry:
        member = self._members.get(verdict.link.profile_id) if verdict.link else None
        entry = new_entry_for(ctx, tournament, self._command(verdict), member)
        return entry.but(roster_id=self._roster.roster_id or self._roster.id)

    def _command(self, verdict: Verdict) -> AddPlayer:
        entry = {
            **shown_player(verdict.player, verdict.email),
            "name": verdict.player.name.family_first,  # so that it splits as it did in the file
            "section_id": verdict.section_id,
            "payment_option_id": self._roster.fee_for(verdict.section_id),
            "answers": verdict.answers,
            "player_id": verdict.player_id,
            "other_than": verdict.other_than,
        }
        return decode(AddPlayer, entry | verdict.overrides)


@rereading
def _register_one(ctx: Context, registrar: Registrar, number: int, verdict: Verdict) -> RowOutcome:
    return registrar.register_alone(ctx, number, verdict)
