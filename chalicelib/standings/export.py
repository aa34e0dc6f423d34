"""A section's roster, or its games so far, in a file that a pairing program opens."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.results.crosstable import ZERO, Game, Participant
from chalicelib.results.files import rosters
from chalicelib.results.files.trf_writer import write_trf
from chalicelib.results.section_players import byes_asked_for, new_line, newcomers, registered
from chalicelib.results.section_results import SectionInPlay, section_in_play
from chalicelib.results.slots import slots_of
from chalicelib.standings.tabulate import tabulate

_WINTD_SECTION_WIDTH = 3


class Program(StrEnum):
    SWISSSYS = "swisssys"
    WINTD = "wintd"
    SWISS_MANAGER = "swiss-manager"
    TRF = "trf"


class PairingExport(Query):
    format: Program = Program.TRF
    checked_in_only: bool = False


class File(NamedTuple):
    body: bytes
    content_type: str
    name: str


def export_section(ctx: Context, tournament_id: str, section_id: str, query: PairingExport) -> File:
    in_play = section_in_play(ctx, tournament_id, section_id)
    entries = registered(in_play, checked_in_only=query.checked_in_only)
    name = f"{in_play.tournament.name} {in_play.section.name}"
    if query.format is Program.TRF:
        return File(_trf(in_play, list(newcomers(in_play, entries))), "text/plain", f"{name}.trf")
    players = [
        _with_byes(in_play, new_line(in_play, each, n), 0) for n, each in enumerate(entries, 1)
    ]
    if query.format is Program.SWISSSYS:
        return File(rosters.write_swisssys(players), "text/plain", f"{name}.txt")
    if query.format is Program.SWISS_MANAGER:
        return File(rosters.write_swiss_manager(players), "application/xml", f"{name}.xml")
    tags = rosters.short_codes([s.name for s in in_play.tournament.sections], _WINTD_SECTION_WIDTH)
    return File(rosters.write_wintd(players, tags[in_play.section.name]), "text/csv", f"{name}.csv")


def _trf(in_play: SectionInPlay, new: list[Participant]) -> bytes:
    """Whoever has results is in it, checked in or not, since others' games name them."""
    table = slots_of(in_play.results, in_play.entries, in_play.section).table
    lines = [replace(p, stated_points=p.stated_points or ZERO) for p in [*table.players, *new]]
    parts = tabulate(in_play.section, in_play.results, in_play.entries, in_play.book.scoring)
    return write_trf(
        table.having(_with_byes(in_play, line, table.rounds_paired) for line in lines),
        {player.start: player.place for part in parts for player in part.players},
        name=f"{in_play.tournament.name}, {in_play.section.name}",
        starts_on=in_play.tournament.starts_on,
        rounds=in_play.tournament.rounds,
    )


def _with_byes(in_play: SectionInPlay, line: Participant, after_round: int) -> Participant:
    entry = in_play.entries.get(line.entry_id or "")
    asked = byes_asked_for(entry) if entry else {}
    return replace(
        line, games={n: Game(bye) for n, bye in asked.items() if n > after_round} | line.games
    )
