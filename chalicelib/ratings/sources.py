"""The federations and sites that rate players."""

from enum import StrEnum


class Source(StrEnum):
    """Who has a player's ratings."""

    USCF = "uscf"
    FIDE = "fide"
    NWSRS = "nwsrs"
    LICHESS = "lichess"
    CHESSCOM = "chesscom"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Source.USCF: "US Chess",
    Source.FIDE: "FIDE",
    Source.NWSRS: "NWSRS",
    Source.LICHESS: "Lichess",
    Source.CHESSCOM: "Chess.com",
}
