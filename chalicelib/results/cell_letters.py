"""The letters that a wall chart gives results, as in W12."""

from chalicelib.results.crosstable import Game, Result

LETTERS = {
    "W": Result.WIN,
    "D": Result.DRAW,
    "L": Result.LOSS,
    "X": Result.FORFEIT_WIN,
    "F": Result.FORFEIT_LOSS,
    "B": Result.PAIRING_BYE,
    "H": Result.HALF_BYE,
    "U": Result.ZERO_BYE,
}
_WRITTEN = {result: letter for letter, result in LETTERS.items()} | {Result.FULL_BYE: "B"}


def say_cell(game: Game) -> str:
    return f"{_WRITTEN.get(game.result, '')}{game.opponent or ''}"
