import argparse
import re
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

from pydantic import Field

from chalicelib.clubs.commands import NamedOfficials
from chalicelib.clubs.models import Officials
from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid, Problem
from chalicelib.core.fields import Day, Line, tidy_line
from chalicelib.reports.event import ReportedEvent, ReportedSection
from chalicelib.reports.federations import obstacles_to, write_report
from chalicelib.results.crosstable import Crosstable
from chalicelib.sheets.delimited import decode_text
from chalicelib.tournaments.commands import ReportDetails
from chalicelib.tournaments.formats import HowPlayed, RatingBody
from infra.commands.output import print_json
from infra.commands.reading import read_results_file, read_sections
from infra.commands.report_flags import FLAGS
from infra.errors import CommandError

# What a TRF says of itself, so that it need not be typed again.
_TRF_HEADERS = {
    "012": "name",
    "022": "city",
    "032": "host_federation",
    "042": "starts_on",
    "052": "ends_on",
    "102": "chief_arbiter",
    "112": "deputy_arbiter",
    "122": "time_control",
}


class ReportFlags(ReportDetails):
    name: Line = Field(title="event's name")
    starts_on: Day = Field(title="first day")
    ends_on: Day | None = Field(None, title="last day")


def make_report(arguments: argparse.Namespace) -> None:
    path, body = arguments.file, RatingBody(arguments.format)
    if arguments.section:
        readings = {arguments.section: read_results_file(path, arguments.section)}
    else:
        readings = read_sections(path)
    tables = {name: reading.table for name, reading in readings.items()}
    if arguments.us_chess_ids:
        tables = {name: _with_us_chess_ids(table) for name, table in tables.items()}
    typed = {field: value for field in FLAGS if (value := getattr(arguments, field))}
    event = _event(_decoded(_headers_of(path) | typed), tables, body)
    found = obstacles_to(event, body)
    if flags := [FLAGS[each.field][0] for each in found if each.blocks and each.field in FLAGS]:
        raise CommandError(f"The {body.label} report needs {_or_better(flags, typed)}.")
    try:
        files = {arguments.out / name: data for name, data in write_report(event, body).items()}
    except Problem as problem:
        raise CommandError(tidy_line(problem.message)) from None
    if path.resolve() in map(Path.resolve, files):
        raise CommandError("The report would replace the results file. Choose another --out.")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for target, data in files.items():
        target.write_bytes(data)
    doubts = dict.fromkeys(each for reading in readings.values() for each in reading.warnings)
    _print([*map(str, files)], [*doubts, *(each.message for each in found)], as_json=arguments.json)


def _or_better(flags: list[str], typed: dict[str, str]) -> str:
    wanted = ", ".join(dict.fromkeys(flags))
    is_timing = FLAGS["time_control"][0] in flags and "time_control" in typed
    return f"{wanted} (a time control that can be rated, such as G/60;d5)" if is_timing else wanted


def _print(files: list[str], warnings: list[str], *, as_json: bool) -> None:
    if as_json:
        print_json({"files": files, "warnings": warnings})
        return
    print(*files, sep="\n")
    for warning in warnings:
        print(f"Warning: {tidy_line(warning)}", file=sys.stderr)


def _with_us_chess_ids(table: Crosstable) -> Crosstable:
    return table.having(replace(p, uscf_id=p.fide_id, fide_id=None) for p in table.players)


def _headers_of(path: Path) -> dict[str, str]:
    found = re.findall(r"(?m)^([0-9]{3}) +([^\r\n]*)", decode_text(path.read_bytes()) or "")
    said = {_TRF_HEADERS[code]: text.strip() for code, text in found if code in _TRF_HEADERS}
    days = {field: said[field] for field in ("starts_on", "ends_on") if field in said}
    return said | {field: re.sub(r"[/.] ?", "-", day) for field, day in days.items()}


def _decoded(given: dict[str, str]) -> ReportFlags:
    try:
        flags = decode(ReportFlags, given)
    except Invalid as problem:
        first = problem.errors[0]
        raise CommandError(f"{FLAGS[first.field.partition('.')[0]][0]}: {first.message}") from None
    if flags.ends_on and flags.ends_on < flags.starts_on:
        raise CommandError("--ends-on: The last day cannot come before the first.")
    return flags


def _event(flags: ReportFlags, tables: dict[str, Crosstable], body: RatingBody) -> ReportedEvent:
    ends_on = flags.ends_on or flags.starts_on

    def round_days(table: Crosstable) -> dict[int, date]:
        is_one_day = ends_on == flags.starts_on
        return dict.fromkeys(range(1, table.rounds + 1), ends_on) if is_one_day else {}

    how = HowPlayed(rated_by=[body], time_control=flags.time_control)
    return ReportedEvent(
        name=flags.name,
        starts_on=flags.starts_on,
        ends_on=ends_on,
        city=flags.city,
        state=flags.state,
        postal_code=flags.postal_code,
        officials=Officials(**flags.pick(NamedOfficials)),
        sections=[
            ReportedSection(id=name, name=name, how=how, table=table, round_days=round_days(table))
            for name, table in tables.items()
        ],
    )
