"""The rule for requested byes: how many, for which rounds, and until when. No I/O."""

from collections.abc import Sequence
from datetime import datetime

from chalicelib.core.words import counted
from chalicelib.registrations.commands import WantedBye
from chalicelib.registrations.models import Bye, Entry
from chalicelib.tournaments.models import Tournament


def byes_from(wanted: Sequence[WantedBye]) -> list[Bye]:
    kinds = {bye.round: bye.kind for bye in wanted}
    return [Bye(round=number, kind=kind) for number, kind in sorted(kinds.items())]


def fault_in_byes(
    tournament: Tournament, entry: Entry, byes: list[Bye], player_at: datetime | None
) -> str | None:
    if byes and tournament.rounds and byes[-1].round > tournament.rounds:
        return f"There is no round {byes[-1].round}."
    if not player_at:
        return None
    if len(byes) > max(limit := tournament.bye_limit, len(entry.byes)):
        return (
            f"Ask for at most {counted(limit, 'bye')}."
            if limit
            else "This tournament takes no requests for byes."
        )
    # A bye in a round that the tournament no longer has can always go.
    changed = {
        bye.round for bye in set(byes) ^ set(entry.byes) if bye.round <= (tournament.rounds or 0)
    }
    begun = changed - set(tournament.rounds_to_come(player_at))
    return f"Round {min(begun)} has begun." if begun else None
