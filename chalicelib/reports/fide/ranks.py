"""The ranks in a TRF, and the tiebreaks that it names for them. No I/O."""

from itertools import groupby

from chalicelib.results.crosstable import Crosstable
from chalicelib.results.models import Scoring
from chalicelib.results.tiebreak_codes import LATEST_RULES, Tiebreak, TiebreakRules
from chalicelib.standings.ranking import rank

_US_CHESS = {Tiebreak.MM, Tiebreak.SOLK, Tiebreak.CUM, Tiebreak.OCUM}


def has_fide_tiebreaks(scoring: Scoring) -> bool:
    if scoring.tiebreaks is None:
        return scoring.rules is not TiebreakRules.US_CHESS
    return not _US_CHESS.intersection(scoring.tiebreaks)


def ranks_and_tiebreaks(table: Crosstable, scoring: Scoring) -> tuple[dict[int, int], list[str]]:
    """Those whom no tiebreak parts share a rank: FIDE does not go on to rating and name."""
    scoring = scoring if has_fide_tiebreaks(scoring) else Scoring(rules=LATEST_RULES)
    tiebreaks = scoring.tiebreaks_for(table)
    if not all(line.rating for line in table.players):  # FIDE drops these if anyone is unrated
        tiebreaks = [each for each in tiebreaks if each not in (Tiebreak.ARO, Tiebreak.TPR)]
    ranks: dict[int, int] = {}
    ranked = rank(table, scoring.rules, tiebreaks)
    for _, tied in groupby(ranked, lambda each: (each.points, each.tiebreaks)):
        level = list(tied)
        ranks |= {each.player.start: level[0].rank for each in level}
    return ranks, ["PTS", *(code.replace("-", "/") for code in tiebreaks)]
