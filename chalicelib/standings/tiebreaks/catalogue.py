"""The tiebreaks on offer, by their public codes, and the rules that they are worked out under."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from chalicelib.results.crosstable import Participant
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.standings.tiebreaks.fide import FideTiebreaks
from chalicelib.standings.tiebreaks.uschess import UsChessTiebreaks

FIDE_FIGURES: dict[Tiebreak, Callable[[FideTiebreaks, Participant], Fraction]] = {
    Tiebreak.BH: FideTiebreaks.buchholz,
    Tiebreak.BH_C1: FideTiebreaks.buchholz_cut_1,
    Tiebreak.BH_M1: FideTiebreaks.buchholz_median_1,
    Tiebreak.SB: FideTiebreaks.sonneborn_berger,
    Tiebreak.PS: FideTiebreaks.progressive_score,
    Tiebreak.WIN: FideTiebreaks.wins,
    Tiebreak.WON: FideTiebreaks.games_won,
    Tiebreak.BPG: FideTiebreaks.games_with_black,
    Tiebreak.BWG: FideTiebreaks.games_won_with_black,
    Tiebreak.ARO: FideTiebreaks.average_rating,
    Tiebreak.TPR: FideTiebreaks.performance,
}
US_CHESS_FIGURES: dict[Tiebreak, Callable[[UsChessTiebreaks, Participant], Fraction]] = {
    Tiebreak.MM: UsChessTiebreaks.modified_median,
    Tiebreak.SOLK: UsChessTiebreaks.solkoff,
    Tiebreak.CUM: UsChessTiebreaks.cumulative,
    Tiebreak.OCUM: UsChessTiebreaks.cumulative_of_opposition,
}


class Wording(NamedTuple):
    name: str
    meaning: str


RULES_WORDING = {
    TiebreakRules.FIDE_2026: Wording(
        "FIDE, from March 2026",
        "In a Swiss, a round that you did not play counts as a game against someone on your own "
        "score: at most your opponent's score after a forfeit, and at most half the rounds after "
        "a bye. Rounds that an opponent sat out at the end count as draws.",
    ),
    TiebreakRules.FIDE_2024: Wording(
        "FIDE, 2024",
        "In a Swiss, a round that you did not play counts as a game against someone on your own "
        "score. Rounds that an opponent sat out at the end count as draws.",
    ),
    TiebreakRules.US_CHESS: Wording(
        "US Chess",
        "In Modified Median and Solkoff, a round that you did not play counts as an opponent on "
        "zero, and a round that an opponent did not play counts as half a point for them.",
    ),
}

WORDING = {
    Tiebreak.DE: Wording(
        "Direct encounter",
        "Your place among the tied players, from your games against each other. "
        "1 is best, and 0 means that those games decide nothing.",
    ),
    Tiebreak.BH: Wording("Buchholz", "Your opponents' scores, added up."),
    Tiebreak.BH_C1: Wording(
        "Buchholz Cut-1",
        "Your opponents' scores without the lowest. A round that you chose to miss goes first.",
    ),
    Tiebreak.BH_M1: Wording(
        "Buchholz Median-1", "Your opponents' scores without the lowest and the highest."
    ),
    Tiebreak.SB: Wording(
        "Sonneborn-Berger", "The scores of those you beat, and half of those you drew with."
    ),
    Tiebreak.PS: Wording("Progressive score", "Your score after each round, added up."),
    Tiebreak.WIN: Wording("Wins", "Rounds in which you took a full point, played or not."),
    Tiebreak.WON: Wording("Games won", "Games that you won at the board."),
    Tiebreak.BPG: Wording("Games with Black", "Games that you played with Black."),
    Tiebreak.BWG: Wording("Wins with Black", "Games that you won at the board with Black."),
    Tiebreak.ARO: Wording(
        "Average rating of opponents", "The average rating of the rated players you played."
    ),
    Tiebreak.TPR: Wording(
        "Performance rating", "The rating that your score against rated players is worth."
    ),
    Tiebreak.MM: Wording(
        "Modified Median",
        "Your opponents' scores without the lowest if you scored over half, the highest if under "
        "half, and both if exactly half. From nine rounds, two go at each end.",
    ),
    Tiebreak.SOLK: Wording("Solkoff", "Your opponents' scores, added up."),
    Tiebreak.CUM: Wording(
        "Cumulative", "Your score after each round, added up, less points from unplayed games."
    ),
    Tiebreak.OCUM: Wording("Cumulative of Opposition", "Your opponents' Cumulatives, added up."),
}

# For the head of a narrow column. The others' names are short enough.
_SHORTENED = {
    Tiebreak.DE: "Head to head",
    Tiebreak.PS: "Progressive",
    Tiebreak.ARO: "Average opponent",
    Tiebreak.TPR: "Performance",
    Tiebreak.OCUM: "Opponents’ Cumulative",
}
COLUMN_HEADS = {code: _SHORTENED.get(code, said.name) for code, said in WORDING.items()}
