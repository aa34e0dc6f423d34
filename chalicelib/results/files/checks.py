"""What holds for every results file: damage refuses it, and oddities only warn."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from chalicelib.core.words import say_points
from chalicelib.results.crosstable import (
    ONE,
    Colour,
    Crosstable,
    Game,
    Participant,
    Result,
    score_after,
)
from chalicelib.results.files.values import Damaged, reading
from chalicelib.sheets.columns import SheetColumn
from chalicelib.sheets.name_cells import looks_garbled
from chalicelib.sheets.reading import SheetRow, Unreadable, check_size
from chalicelib.tournaments.models import MOST_ROUNDS

_MOST_WARNINGS = 50
_AS_IT_IS = "Each line counts as it is."
_AS_A_BYE = {
    Result.WIN: Result.FULL_BYE,
    Result.DRAW: Result.HALF_BYE,
    Result.LOSS: Result.ZERO_BYE,
}
_BYES = {Result.PAIRING_BYE, *_AS_A_BYE.values()}


@dataclass(frozen=True)
class FileReading:
    table: Crosstable
    warnings: list[str] = field(default_factory=list)
    # A spreadsheet's, kept so that it can be read again once its columns are explained.
    columns: list[SheetColumn] = field(default_factory=list)
    rows: list[SheetRow] = field(default_factory=list)
    question: str | None = None  # why the rows cannot be read with these columns
    sections: list[str] = field(default_factory=list)  # if it holds more than one
    section: str | None = None  # the one that was read


def game_against(
    opponent: int | None, result: Result, colour: Colour | None, *, rated: bool = True
) -> Game | None:
    """Programs write a bye in many ways, among them as a game against nobody."""
    if opponent and result not in _BYES:
        return Game(result, opponent, colour, rated=rated)
    return None if result is Result.PENDING else Game(_AS_A_BYE.get(result, result))


def checked(
    players: Mapping[str, Participant],
    *,
    round_robin: bool | None = None,
    doubts: Sequence[str] = (),
) -> FileReading:
    """`players` are by where the file has them, such as "Line 12"."""
    if not players:
        raise Unreadable("The file lists no players.")
    check_size(len(players))
    _refuse_damage(players)
    if round_robin is None:
        round_robin = _all_play_all(list(players.values()))
    table = Crosstable(round_robin=round_robin).having(players.values())
    odd = [*doubts] + [
        f"{where}: {oddity}"
        for where, player in players.items()
        for oddity in _oddities(table, player)
    ]
    if len(odd) > _MOST_WARNINGS:
        odd[_MOST_WARNINGS:] = [f"There are {len(odd) - _MOST_WARNINGS:,} more like these."]
    return FileReading(table, [*_general_oddities(table), *odd])


def has_usable_ranks(table: Crosstable) -> bool:
    """Some programs leave the rank blank, and some repeat the start number there."""
    ranks = [player.stated_rank for player in table.players]
    if not any(ranks):
        return False
    ranked = sorted((p.stated_rank, -table.points_of(p)) for p in table.players if p.stated_rank)
    follow_points = [points for _, points in ranked] == sorted(points for _, points in ranked)
    is_start_number = all(player.stated_rank == player.start for player in table.players)
    return follow_points or not is_start_number or not table.rounds_paired


def _refuse_damage(players: Mapping[str, Participant]) -> None:
    first_seen: dict[int, str] = {}
    for where, player in players.items():
        if (first := first_seen.setdefault(player.start, where)) != where:
            raise Unreadable(f"{where}: number {player.start} is also on {first.lower()}.")
    for where, player in players.items():
        with reading(where):
            for number, game in player.games.items():
                if number > MOST_ROUNDS:
                    raise Damaged(f"a tournament has at most {MOST_ROUNDS} rounds.")
                if game.opponent == player.start:
                    raise Damaged(f"in round {number} the player is their own opponent.")
                if game.opponent and game.opponent not in first_seen:
                    raise Damaged(
                        f"round {number} is against number {game.opponent}, "
                        "who is not in the file. Has the file been cut short?"
                    )


def _all_play_all(players: list[Participant]) -> bool:
    meetings = Counter(
        (p.start, g.opponent) for p in players for g in p.games.values() if g.opponent
    )
    everyone = len(players) * (len(players) - 1)
    return len(meetings) == everyone and len(set(meetings.values())) == 1


def _general_oddities(table: Crosstable) -> Iterator[str]:
    games = [each for player in table.players for each in player.games.items()]
    if waiting := sorted({number for number, game in games if game.is_pending}):
        yield f"Some games have no result yet, in round {', '.join(map(str, waiting))}."
    if table.rounds_paired and any(n > table.rounds_paired and game.points for n, game in games):
        yield "Byes in rounds that are not paired yet are already in the points."


def _oddities(table: Crosstable, player: Participant) -> Iterator[str]:
    if looks_garbled(player.name):
        yield f"{player.name} seems to have been garbled in saving. Save the file as UTF-8."
    points = table.points_of(player)
    # Programs differ on whether a bye that is booked for a later round is in the points yet.
    so_far = score_after(player.games, table.rounds_played)
    if (stated := player.stated_points) is not None and stated not in (points, so_far):
        yield (
            f"{player.name} is given {say_points(stated)} points, "
            f"but the games make {say_points(points)}. The games count."
        )
    for number, game in player.games.items():
        if not game.opponent:
            continue
        opponent = table.by_start[game.opponent]
        theirs = opponent.game(number)
        pair = f"{player.name} and {opponent.name}"
        if theirs.opponent != player.start:
            yield f"{pair} disagree on whether they met in round {number}. {_AS_IT_IS}"
        elif player.start < opponent.start and not _agree(game, theirs):
            yield f"{pair} disagree on their game in round {number}. {_AS_IT_IS}"


def _agree(game: Game, theirs: Game) -> bool:
    same_colour = game.colour is not None and game.colour is theirs.colour
    neither_scored = game.result is theirs.result and not game.was_played and not game.points
    return not same_colour and (neither_scored or game.points + theirs.points == ONE)
