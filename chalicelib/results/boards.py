"""A round as boards and byes, which is how people read and type it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, Protocol, Self, TypeVar

from chalicelib.core.errors import NotFound
from chalicelib.results.crosstable import ABSENT, HALF, Colour, Game, Result, score_after
from chalicelib.tournaments.models import MOST_ROUNDS


class Outcome(StrEnum):
    WHITE_WINS = "1-0"
    DRAW = "1/2-1/2"
    BLACK_WINS = "0-1"
    BLACK_FORFEITS = "+-"
    WHITE_FORFEITS = "-+"
    BOTH_FORFEIT = "--"


class ByeResult(StrEnum):
    PAIRING = Result.PAIRING_BYE.value
    FULL = Result.FULL_BYE.value
    HALF = Result.HALF_BYE.value
    ZERO = Result.ZERO_BYE.value


_SIDES: dict[Outcome | None, tuple[Result, Result]] = {
    Outcome.WHITE_WINS: (Result.WIN, Result.LOSS),
    Outcome.DRAW: (Result.DRAW, Result.DRAW),
    Outcome.BLACK_WINS: (Result.LOSS, Result.WIN),
    Outcome.BLACK_FORFEITS: (Result.FORFEIT_WIN, Result.FORFEIT_LOSS),
    Outcome.WHITE_FORFEITS: (Result.FORFEIT_LOSS, Result.FORFEIT_WIN),
    Outcome.BOTH_FORFEIT: (Result.FORFEIT_LOSS, Result.FORFEIT_LOSS),
    None: (Result.PENDING, Result.PENDING),
}
_OUTCOMES = {sides: outcome for outcome, sides in _SIDES.items()}
_SAID: dict[Outcome | None, str] = {
    Outcome.WHITE_WINS: "1–0",
    Outcome.DRAW: "½–½",
    Outcome.BLACK_WINS: "0–1",
    Outcome.BLACK_FORFEITS: "1–0 by forfeit",
    Outcome.WHITE_FORFEITS: "0–1 by forfeit",
    Outcome.BOTH_FORFEIT: "0–0 by forfeit",
    None: "no result",
}


def say_outcome(outcome: Outcome | None) -> str:
    return _SAID[outcome]


class Paired(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def games(self) -> dict[int, Game]: ...
    @property
    def team(self) -> str | None: ...
    @property
    def board(self) -> int | None: ...


P = TypeVar("P", bound=Paired)


@dataclass(frozen=True)
class Board(Generic[P]):
    number: int
    white: P
    black: P
    games: tuple[Game, Game]

    @property
    def outcome(self) -> Outcome | None:
        """None also for what only a file can say, such as 0-0."""
        return _OUTCOMES.get((self.games[0].result, self.games[1].result))

    @property
    def score(self) -> str:
        return "" if self.games[0].is_pending else "–".join(map(_say_side, self.games))

    def ended(self, outcome: Outcome | None) -> Self:
        """Its games keep all else that a file said of them."""
        (white, black), (whites, blacks) = self.games, _SIDES[outcome]
        return replace(self, games=(replace(white, result=whites), replace(black, result=blacks)))


def _say_side(game: Game) -> str:
    return ("½" if game.points == HALF else str(game.points)) + ("F" if game.is_forfeit else "")


def games_on(board: int, white: int, black: int, outcome: Outcome | None) -> dict[int, Game]:
    """Both sides of one game, by start number."""
    whites, blacks = _SIDES[outcome]
    return {
        white: Game(whites, black, Colour.WHITE, board),
        black: Game(blacks, white, Colour.BLACK, board),
    }


def boards_in(players: Sequence[P], round_number: int) -> list[Board[P]]:
    """Files give no board numbers, so there the leaders come first, or else match by match."""
    by_start = {player.start: player for player in players}

    def game_of(player: P) -> Game:
        return player.games.get(round_number, ABSENT)

    def order(pair: list[P]) -> tuple[object, ...]:
        if number := game_of(pair[0]).board:
            return (number,)
        match = sorted(player.team or "" for player in pair if player.board)
        boards = sorted(player.board for player in pair if player.board)
        scores = sorted(-score_after(player.games, round_number - 1) for player in pair)
        return 0, match, boards, scores, min(p.start for p in pair)

    pairs: dict[frozenset[int], list[P]] = {}
    for player in sorted(players, key=lambda player: player.start):
        opponent = by_start.get(game_of(player).opponent or 0)
        if opponent and game_of(opponent).opponent == player.start:
            pair = (
                [opponent, player] if game_of(player).colour is Colour.BLACK else [player, opponent]
            )
            pairs.setdefault(frozenset([player.start, opponent.start]), pair)
    return [
        Board(game_of(white).board or number, white, black, (game_of(white), game_of(black)))
        for number, (white, black) in enumerate(sorted(pairs.values(), key=order), 1)
    ]


def byes_in(players: Sequence[P], round_number: int) -> list[tuple[P, ByeResult]]:
    """Older files write a bye as a forfeit against nobody."""
    forfeits = {Result.FORFEIT_WIN: ByeResult.FULL, Result.FORFEIT_LOSS: ByeResult.ZERO}
    return [
        (player, forfeits.get(game.result) or ByeResult(game.result))
        for player in sorted(players, key=lambda player: player.start)
        if (game := player.games.get(round_number)) and not game.opponent
    ]


def current_round(players: Sequence[Paired]) -> int:
    """The first that has a game going on, or else the last."""
    games = [each for player in players for each in player.games.items() if each[1].opponent]
    last = max((number for number, _ in games), default=1)
    return min((number for number, game in games if game.is_pending), default=last)


def check_round(round_number: int) -> None:
    if not 1 <= round_number <= MOST_ROUNDS:
        raise NotFound("round")


class RoundStatus(StrEnum):
    UNPAIRED = "unpaired"
    PAIRING = "pairing"
    DRAFT = "draft"
    PUBLISHED = "published"
