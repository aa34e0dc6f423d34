"""A section as TRF26, which is TRF16 with more headers. No I/O."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalicelib.players.models import Title
from chalicelib.reports.event import Files, ReportedEvent, ReportedSection, files_named, in_ascii
from chalicelib.reports.fide.pairing_lines import dutch_lines, planned_rounds, system_code
from chalicelib.reports.fide.ranks import ranks_and_tiebreaks
from chalicelib.reports.lines import as_listed
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.results.files import trf_layout as at
from chalicelib.results.files.trf_writer import trf_under
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.time_controls import TimeControl


def write_trfs(event: ReportedEvent, sections: Sequence[ReportedSection]) -> Files:
    return files_named([(section, _trf(event, section)) for section in sections], "trf")


def _trf(event: ReportedEvent, section: ReportedSection) -> bytes:
    # FIDE's start rank is the seeding, among which a late entrant takes their place.
    seeded = sorted(section.table.players, key=lambda line: (-(line.rating or 0), line.start))
    order = () if section.table.round_robin else seeded
    paired = as_listed(event, section.table, RatingBody.FIDE, order)
    table = paired.having(as_fide_knows(event, section, line) for line in paired.players)
    ranks, tiebreaks = ranks_and_tiebreaks(table, event.scoring)
    system = system_code(section, of_teams=event.scoring.team_event)
    headers = [
        *(
            f"{code} {in_ascii(str(value))}".rstrip()
            for code, value in _facts(event, section, table)
        ),
        _round_dates(section, table.rounds),
        f"142 {planned_rounds(section, table)}",
        "182 Clubknight",
        f"192 {system}",
        f"212 {','.join(tiebreaks)}",
        *([f"222 {_in_seconds(section.time_control)}"] if section.time_control else []),
        *(dutch_lines(section, paired) if system.startswith("FIDE_DUTCH") else ()),
    ]
    return trf_under(headers, table, ranks)


def as_fide_knows(event: ReportedEvent, section: ReportedSection, line: Participant) -> Participant:
    details = event.details_of(line)
    record = details and details.record_at("fide")
    born = line.birth_date or (str(record.birth_year) if record and record.birth_year else None)
    speed = section.time_control.fide_speed if section.time_control else "standard"
    return replace(
        line,
        name=in_ascii(line.name),
        team=line.team and in_ascii(line.team),
        rating=event.rating_of(line, RatingBody.FIDE, speed),
        title=None if line.title == Title.NM else line.title,
        birth_date=f"{born}-00-00" if born and len(born) == 4 else born,
        games={number: line.game(number) for number in range(1, section.table.rounds + 1)},
    )


def _facts(
    event: ReportedEvent, section: ReportedSection, table: Crosstable
) -> Iterator[tuple[str, object]]:
    officials, control = event.officials, section.time_control
    kind = "Team" if event.scoring.team_event else "Individual"
    yield "012", f"{event.name}, {section.title}"
    yield "022", event.city
    yield "032", officials.host_federation
    yield "042", f"{event.starts_on:%Y/%m/%d}"
    yield "052", f"{event.ends_on:%Y/%m/%d}"
    yield "062", len(table.players)
    yield "072", sum(bool(line.rating) for line in table.players)
    yield "082", len({line.team for line in table.players if line.team and line.board})
    yield "092", f"{kind}: {'Round robin' if table.round_robin else 'Swiss system'}"
    yield "102", officials.chief_arbiter
    yield "112", officials.deputy_arbiter or ""
    yield "122", control.in_words if control else ""


def _round_dates(section: ReportedSection, rounds: int) -> str:
    days = (section.round_days.get(number) for number in range(1, rounds + 1))
    cells = ((f"{day:%y/%m/%d}" if day else "").rjust(at.ROUND_WIDTH) for day in days)
    return ("132".ljust(at.FIRST_ROUND) + "".join(cells)).rstrip()


def _in_seconds(control: TimeControl) -> str:
    """The code has no place for a delay, which line 122 gives in words."""
    added = f"+{control.increment}" if control.increment else ""
    return ":".join(
        f"{f'{moves}/' if moves else ''}{60 * minutes}{added}" for moves, minutes in control.periods
    )
