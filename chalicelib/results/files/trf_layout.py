"""Where FIDE's Tournament Report File keeps each value, and the letters that it uses."""

from chalicelib.players.models import Gender
from chalicelib.results.crosstable import HALF, ONE, ZERO, Colour, Result

START = slice(4, 8)
SEX = slice(9, 10)
TITLE = slice(10, 13)
NAME = slice(14, 47)
RATING = slice(48, 52)
FEDERATION = slice(53, 56)
ID = slice(57, 68)
BIRTH = slice(69, 79)
POINTS = slice(80, 84)
RANK = slice(85, 89)
FIRST_ROUND = 89  # each round is two spaces, the opponent, the colour and the result
ROUND_WIDTH = 10

# By the line's code: where the team's name is, and where its players' start numbers begin.
TEAM_LINES = {"013": (slice(4, 36), 36), "310": (slice(8, 40), 72)}
TEAM_NUMBER = slice(4, 7)
MATCH_POINTS = slice(54, 60)
GAME_POINTS = slice(61, 67)
TEAM_BYES = {"F": ONE, "H": HALF, "Z": ZERO}  # what each board scores

SEXES = {"m": Gender.MALE, "w": Gender.FEMALE}
COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK}
RESULTS = {
    "1": Result.WIN,
    "=": Result.DRAW,
    "0": Result.LOSS,
    "+": Result.FORFEIT_WIN,
    "-": Result.FORFEIT_LOSS,
    "U": Result.PAIRING_BYE,
    "F": Result.FULL_BYE,
    "H": Result.HALF_BYE,
    "Z": Result.ZERO_BYE,
    " ": Result.PENDING,
}
UNRATED_RESULTS = {"W": Result.WIN, "D": Result.DRAW, "L": Result.LOSS}
