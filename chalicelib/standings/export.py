"""A section's roster, or its games so far, in a file that a pairing program opens."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.results.crosstable import ZERO, Game, Player
from chalicelib.results.files import rosters
from chalicelib.results.files.trf_writer import write_trf
from chalicelib.results.section_players import byes_asked_for, new_line, newcomers, registered
from chalicelib.results.section_results import Desk, open_desk
from chalicelib.results.slots import slots_of
from chalicelib.standings.tabulate import tabulate

_WINTD_SECTION_WIDTH = 3


class Program(StrEnum):
    SWISSSYS = "swisssys"
    WINTD = "wintd"
    SWISS_MANAGER = "swiss-manager"
    TRF = "trf"


class Export(Query):
    format: Program = Program.TRF
    checked_in_only: bool = False


class File(NamedTuple):
    body: bytes
    content_type: str
    name: str


def export_section(ctx: Context, tournament_id: str, section_id: str, query: Export) -> File:
    desk = open_desk(ctx, tournament_id, section_id)
    entries = registered(desk, checked_in_only=query.checked_in_only)
    name = f"{desk.tournament.name} {desk.section.name}"
    if query.format is Program.TRF:
        return File(_trf(desk, list(newcomers(desk, entries))), "text/plain", f"{name}.trf")
    players = [_with_byes(desk, new_line(desk, each, n), 0) for n, each in enumerate(entries, 1)]
    if query.format is Program.SWISSSYS:
        return File(rosters.write_swisssys(players), "text/plain", f"{name}.txt")
    if query.format is Program.SWISS_MANAGER:
        return File(rosters.write_swiss_manager(players), "application/xml", f"{name}.xml")
    tags = rosters.short_codes([s.name for s in desk.tournament.sections], _WINTD_SECTION_WIDTH)
    return File(rosters.write_wintd(players, tags[desk.section.name]), "text/csv", f"{name}.csv")


def _trf(desk: Desk, new: list[Player]) -> bytes:
    """Whoever has results is in it, checked in or not, since others' games name them."""
    table = slots_of(desk.results, desk.entries, desk.section).table
    lines = [replace(p, stated_points=p.stated_points or ZERO) for p in [*table.players, *new]]
    parts = tabulate(desk.section, desk.results, desk.entries, desk.book.scoring)
    return write_trf(
        table.having(_with_byes(desk, line, table.rounds_paired) for line in lines),
        {player.start: player.place for part in parts for player in part.players},
        name=f"{desk.tournament.name}, {desk.section.name}",
        starts_on=desk.tournament.starts_on,
        rounds=desk.tournament.rounds,
    )


def _with_byes(desk: Desk, line: Player, after_round: int) -> Player:
    entry = desk.entries.get(line.entry_id or "")
    asked = byes_asked_for(entry) if entry else {}
    return replace(
        line, games={n: Game(bye) for n, bye in asked.items() if n > after_round} | line.games
    )
