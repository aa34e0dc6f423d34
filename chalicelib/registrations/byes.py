"""The rule for requested byes: how many, for which rounds, and until when. No I/O.

Each tournament here is `as_for` the entry's section.
"""

from collections.abc import Sequence
from datetime import datetime

from chalicelib.core.words import counted
from chalicelib.registrations.bye_offers import byes_on_offer
from chalicelib.registrations.commands import WantedBye
from chalicelib.registrations.models import Bye, ByeKind, Entry
from chalicelib.tournaments.models import Tournament


def byes_from(wanted: Sequence[WantedBye]) -> list[Bye]:
    kinds = {bye.round: bye.kind for bye in wanted}
    return [Bye(round=number, kind=kind) for number, kind in sorted(kinds.items())]


def fault_in_byes(
    tournament: Tournament,
    entry: Entry,
    byes: list[Bye],
    player_at: datetime | None,
    paired: int = 0,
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
    offers = byes_on_offer(tournament, player_at, paired)
    # A bye in a round that the tournament no longer has can always go.
    changed = {
        bye.round for bye in set(byes) ^ set(entry.byes) if bye.round <= (tournament.rounds or 0)
    }
    if closed := changed - offers.keys():
        return _why_closed(tournament, min(closed), player_at, paired)
    for bye in byes:
        if bye.round in changed and bye.kind is ByeKind.HALF and not offers[bye.round].half_point:
            return f"Round {bye.round} has no half-point bye. Ask for a zero-point one."
    return None


def _why_closed(tournament: Tournament, number: int, now: datetime, paired: int) -> str:
    if number not in tournament.rounds_to_come(now):
        return f"Round {number} has begun."
    if number <= paired:
        return f"Round {number} is already paired. Ask a director."
    return f"The deadline for byes in round {number} has passed. Ask a director."
