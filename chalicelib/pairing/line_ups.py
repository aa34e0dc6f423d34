"""The teams of a crosstable, and who sits where in a match."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from chalicelib.players.names import fold
from chalicelib.results.crosstable import Participant


def line_ups(players: Iterable[Participant]) -> dict[str, list[Participant]]:
    """In board order, by the team's folded name. Whoever has no board is in no lineup."""
    teams = defaultdict(list)
    for player in sorted(players, key=lambda player: (player.board or 0, player.start)):
        if player.team and player.board:
            teams[fold(player.team)].append(player)
    return dict(teams)


def seeded(players: Iterable[Participant], boards: int) -> list[str]:
    """The teams' names, by the ratings of their first `boards` players."""

    def strength(members: list[Participant]) -> tuple[int, int]:
        return -sum(member.rating or 0 for member in members[:boards]), members[0].start

    return [str(members[0].team) for members in sorted(line_ups(players).values(), key=strength)]


def seated(white: Sequence[int], black: Sequence[int]) -> tuple[tuple[int | None, int | None], ...]:
    """White and Black on each board. The colours alternate down the match."""
    return tuple(
        (theirs, ours) if at % 2 else (ours, theirs)
        for at, (ours, theirs) in enumerate(zip_longest(white, black))
    )
