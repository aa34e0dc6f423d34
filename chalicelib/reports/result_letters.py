"""A wall chart's letters, which US Chess and NWSRS both use."""

from chalicelib.results.crosstable import Game, Result

_RATED = {Result.WIN: "W", Result.DRAW: "D", Result.LOSS: "L"}
_NOT_RATED = {
    Result.WIN: "X",
    Result.DRAW: "Z",
    Result.LOSS: "F",
    Result.FORFEIT_WIN: "X",
    Result.FORFEIT_LOSS: "F",
    Result.PAIRING_BYE: "B",
    Result.FULL_BYE: "B",
    Result.HALF_BYE: "H",
    Result.ZERO_BYE: "U",
}


def letter_and_opponent(game: Game) -> tuple[str, int]:
    """Only a game that is to be rated names an opponent."""
    if game.was_played and game.rated and game.opponent:
        return _RATED[game.result], game.opponent
    return _NOT_RATED[game.result], 0
