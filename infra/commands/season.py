import json
from decimal import Decimal
from pathlib import Path

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.fields import tidy_line
from chalicelib.seasons.points import rounded
from chalicelib.seasons.season_file import SeasonFile
from infra.commands.output import print_json, print_table
from infra.errors import CommandError


def show_season(path: Path, *, as_json: bool) -> None:
    lines = [
        (rank, t.player, len(t.played), rounded(t.base), rounded(t.bonus), rounded(t.points))
        for rank, t in _read(path).leaderboard()
    ]
    if as_json:
        names = ("rank", "player", "events", "base", "bonus", "points")
        print_json({"players": [dict(zip(names, map(_plain, ln), strict=True)) for ln in lines]})
        return
    header = ["Rank", "Player", "Events", "Base", "Bonus", "Points"]
    print_table(header, [(rank or "-", *rest) for rank, *rest in lines])


def _plain(cell: object) -> object:
    return float(cell) if isinstance(cell, Decimal) else cell


def _read(path: Path) -> SeasonFile:
    try:
        return decode(SeasonFile, json.loads(path.read_bytes(), parse_float=Decimal))
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise CommandError(f"{path.name} is not valid JSON: {error}") from None
    except Invalid as problem:
        first = problem.errors[0]
        raise CommandError(tidy_line(f"{first.field or path.name}: {first.message}")) from None
