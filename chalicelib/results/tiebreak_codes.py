"""The tiebreaks that can be chosen, by their public codes, and the usual ones."""

from enum import StrEnum


class TiebreakRules(StrEnum):
    FIDE_2024 = "fide-2024"
    FIDE_2026 = "fide-2026"
    US_CHESS = "uschess"


LATEST_RULES = TiebreakRules.FIDE_2026


class Tiebreak(StrEnum):
    DE = "DE"
    BH = "BH"
    BH_C1 = "BH-C1"
    BH_M1 = "BH-M1"
    SB = "SB"
    PS = "PS"
    WIN = "WIN"
    WON = "WON"
    BPG = "BPG"
    BWG = "BWG"
    ARO = "ARO"
    TPR = "TPR"
    MM = "MM"
    SOLK = "SOLK"
    CUM = "CUM"
    OCUM = "OCUM"


def usual_tiebreaks(rules: TiebreakRules, *, round_robin: bool) -> list[Tiebreak]:
    # In a round-robin, players on equal points have met equal opposition.
    if round_robin:
        return [Tiebreak.DE, Tiebreak.SB, Tiebreak.WIN]
    if rules == TiebreakRules.US_CHESS:
        return [Tiebreak.MM, Tiebreak.SOLK, Tiebreak.CUM, Tiebreak.OCUM]
    return [Tiebreak.BH_C1, Tiebreak.BH, Tiebreak.SB, Tiebreak.DE]
