from typing import NamedTuple


class RatedGame(NamedTuple):
    opponent: int  # their rating
    halves: int  # 2 for a win, 1 for a draw
