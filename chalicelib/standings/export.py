"""A section's roster, or its games so far, in a file that a pairing program opens."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.registrations.models import Entry
from chalicelib.results.crosstable import ZERO, Game, Participant
from chalicelib.results.files import rosters
from chalicelib.results.files.trf_writer import write_trf
from chalicelib.results.section_players import new_line
from chalicelib.results.section_results import SectionInPlay, section_in_play
from chalicelib.results.who_plays import sitting_out, still_in, who_plays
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
    entries = still_in(in_play, checked_in_only=query.checked_in_only)
    name = f"{in_play.tournament.name} {in_play.section.name}"
    if query.format is Program.TRF:
        return File(_trf(in_play, entries), "text/plain", f"{name}.trf")
    players = [
        _with_byes(in_play, new_line(in_play, each, n), each, 1)
        for n, each in enumerate(entries, 1)
    ]
    if query.format is Program.SWISSSYS:
        return File(rosters.write_swisssys(players), "text/plain", f"{name}.txt")
    if query.format is Program.SWISS_MANAGER:
        return File(rosters.write_swiss_manager(players), "application/xml", f"{name}.xml")
    tags = rosters.short_codes([s.name for s in in_play.tournament.sections], _WINTD_SECTION_WIDTH)
    return File(rosters.write_wintd(players, tags[in_play.section.name]), "text/csv", f"{name}.csv")


def _trf(in_play: SectionInPlay, wanted: list[Entry]) -> bytes:
    """Whoever has results is in it, checked in or not, since others' games name them."""
    field, ids = who_plays(in_play, in_play.next_round), {entry.id for entry in wanted}
    known = in_play.results.table.by_start
    lines = [p for p in field.table.players if p.start in known]
    new = (p for p in field.table.players if p.start not in known and p.entry_id in ids)
    lines += [replace(p, start=n) for n, p in enumerate(new, max(known, default=0) + 1)]
    starts = {entry.id: start for start, entry in field.entries.items()}

    def as_exported(line: Participant) -> Participant:
        entry = in_play.entries.get(line.entry_id or "")
        line = _with_byes(in_play, line, entry, field.round)
        start = starts.get(line.entry_id or "", line.start)
        if in_play.has_rounds_left and (out := field.out.get(start)):
            line = replace(line, games={field.round: Game(out.result)} | line.games)
        return replace(line, stated_points=line.stated_points or ZERO)

    parts = tabulate(in_play.section, in_play.results, in_play.entries, in_play.book.scoring)
    return write_trf(
        field.table.having(map(as_exported, lines)),
        {player.start: player.place for part in parts for player in part.players},
        name=f"{in_play.tournament.name}, {in_play.section.name}",
        starts_on=in_play.tournament.starts_on,
        rounds=in_play.rounds,
    )


def _with_byes(
    in_play: SectionInPlay, line: Participant, entry: Entry | None, from_round: int
) -> Participant:
    """A program knows that someone sits a round out only if it is marked as a bye."""
    if not entry:
        return line
    asked = max((bye.round for bye in entry.byes), default=0) * in_play.section.games_a_round
    rounds = range(from_round, (in_play.rounds or asked) + 1)
    outs = {number: sitting_out(in_play, line, entry, number) for number in rounds}
    byes = {number: Game(out.result) for number, out in outs.items() if out}
    return replace(line, games=byes | line.games)
