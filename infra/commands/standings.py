import sys
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from chalicelib.core.fields import tidy_line
from chalicelib.core.words import say_points
from chalicelib.results.files.checks import has_usable_ranks
from chalicelib.results.tiebreak_codes import LATEST_RULES, Tiebreak, TiebreakRules, usual_tiebreaks
from chalicelib.standings.ranking import Ranked, rank
from infra.commands.output import print_json, print_table
from infra.commands.reading import read_results_file
from infra.errors import CommandError

Choice = TypeVar("Choice", bound=StrEnum)


def show_standings(
    path: Path,
    rules: str | None,
    tiebreaks: str | None,
    *,
    section: str | None = None,
    as_json: bool,
) -> None:
    under = _choice(TiebreakRules, rules, "--rules") if rules else LATEST_RULES
    codes = [code for code in (tiebreaks or "").split(",") if code.strip()]
    order = list(dict.fromkeys(_choice(Tiebreak, code, "--tiebreaks") for code in codes))
    found = read_results_file(path, section)
    table = found.table
    if tiebreaks is None and table.rounds_played:
        order = usual_tiebreaks(under, round_robin=table.round_robin)
    # With no games there is nothing to break a tie with, except the places that the file gives.
    ranked = rank(
        table, under, order, as_stated=not table.rounds_paired and has_usable_ranks(table)
    )
    if as_json:
        players = [_as_json(each) for each in ranked]
        print_json({"rules": under, "players": players, "warnings": found.warnings})
        return
    print_table(["Rank", "No.", "Player", "Rating", "Points", *order], map(_as_row, ranked))
    for warning in found.warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _choice(choices: type[Choice], typed: str, option: str) -> Choice:
    for choice in choices:
        if choice.lower() == typed.strip().lower():
            return choice
    raise CommandError(f"{option} {tidy_line(typed)}: choose from {', '.join(choices)}.")


def _as_json(ranked: Ranked) -> dict[str, object]:
    # JSON has no fractions. Each figure has at most two decimals, and prints as it is.
    return {
        "start": ranked.player.start,
        "rank": ranked.rank,
        "name": ranked.player.name,
        "rating": ranked.player.rating,
        "points": float(ranked.points),
        "scored": ranked.scored,
        "tiebreaks": {code: float(figure) for code, figure in ranked.tiebreaks.items()},
    }


def _as_row(ranked: Ranked) -> list[object]:
    player, points = ranked.player, say_points(ranked.points) if ranked.scored else ""
    figures = map(say_points, ranked.tiebreaks.values())
    return [ranked.rank, player.start, player.name, player.rating or "", points, *figures]
