from decimal import Decimal
from pathlib import Path

from chalicelib.seasons.board.season_file import SeasonFile
from chalicelib.seasons.points.decimals import rounded
from infra.commands.output import print_json, print_table
from infra.commands.reading import read_json


def show_season(path: Path, *, as_json: bool) -> None:
    lines = [
        (rank, t.player, len(t.played), rounded(t.base), rounded(t.bonus), rounded(t.points))
        for rank, t in read_json(path, SeasonFile).leaderboard()
    ]
    if as_json:
        names = ("rank", "player", "events", "base", "bonus", "points")
        print_json({"players": [dict(zip(names, map(_plain, ln), strict=True)) for ln in lines]})
        return
    header = ["Rank", "Player", "Events", "Base", "Bonus", "Points"]
    print_table(header, [(rank or "-", *rest) for rank, *rest in lines])


def _plain(cell: object) -> object:
    return float(cell) if isinstance(cell, Decimal) else cell
