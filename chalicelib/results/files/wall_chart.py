"""A wall chart's round cells, such as W12, in the ways that pairing programs print them."""

import re

from chalicelib.results.cell_letters import LETTERS
from chalicelib.results.crosstable import Colour, Game, Result
from chalicelib.results.files.checks import game_against
from chalicelib.results.files.values import Damaged, quoted

_SIGNS = {
    "1": Result.WIN,
    "½": Result.DRAW,
    "=": Result.DRAW,
    "0": Result.LOSS,
    "+": Result.FORFEIT_WIN,
    "-": Result.FORFEIT_LOSS,
    "": Result.PENDING,
}
_SIGNS_IN_FRONT = {
    "+": Result.WIN,
    "=": Result.DRAW,
    "-": Result.LOSS,
    ">": Result.FORFEIT_WIN,
    "<": Result.FORFEIT_LOSS,
}
_NO_GAME = {
    **dict.fromkeys(["BYE", "+BYE", "PAB", "EXE"], Result.PAIRING_BYE),
    **dict.fromkeys(["FPB", "1", "1.0", "1,0"], Result.FULL_BYE),
    **dict.fromkeys(["HPB", "=BYE", "½", "1/2", "0.5", ".5", "0,5"], Result.HALF_BYE),
    **dict.fromkeys(["ZPB", "-BYE", "0.0", "0,0"], Result.ZERO_BYE),
}
_COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK, "S": Colour.BLACK, "N": Colour.BLACK}
_FORMS = [
    # +W12, =B7, -W3. It comes first, since the next form would take that loss for a win.
    (r"(?P<result>[+=-])(?P<colour>[WB])(?P<opponent>[0-9]{1,5})", _SIGNS_IN_FRONT),
    # W12, W12 (b), H---, -B-
    (r"-?(?P<result>[WDLXFBHU])-*(?P<opponent>[0-9]{0,5})\(?(?P<colour>[WB]?)\)?", LETTERS),
    # 12w1, 7b½, 3w+, and -1 for a bye
    (r"(?P<opponent>[0-9]{0,5})(?P<colour>(?<=[0-9])[WBS]|-)(?P<result>[1½=0+-]?)", _SIGNS),
    # +12W, =7N, >3B. Here B is Black in English and White in French, so it says nothing.
    (r"(?P<result>[+=<>-])(?P<opponent>[0-9]{1,5})(?:B|(?P<colour>[WN]?))", _SIGNS_IN_FRONT),
    # 3:W, 4:½, and :W for a bye. The letter is the result here, and never a colour.
    (r"(?P<opponent>[0-9]{0,5}):(?P<colour>)(?P<result>[WDL1½=0+-]?)", LETTERS | _SIGNS),
]
_HALF_AT_THE_END = re.compile(r"(?<=[WBS:-])(0?[.,]5|1/2)$")


def read_cell(cell: str) -> Game | None:
    text = "".join(cell.upper().split())
    if text in _NO_GAME:
        return Game(_NO_GAME[text])
    if not text.strip("-–—0"):
        return None
    text = _HALF_AT_THE_END.sub("½", text)
    for pattern, results in _FORMS:
        if found := re.fullmatch(pattern, text):
            opponent = int(found["opponent"] or 0) or None
            return game_against(opponent, results[found["result"]], _COLOURS.get(found["colour"]))
    raise Damaged(f"{quoted(cell)} is not a round's result, such as W12, L3, D5, X, F, H, B or U.")
