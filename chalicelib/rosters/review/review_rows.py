"""What each row would become, or what became of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from chalicelib.core.errors import NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import PAGE_SIZE
from chalicelib.players.profiles import profiles_of_members
from chalicelib.registrations.store import list_entries
from chalicelib.rosters import store
from chalicelib.rosters.access import show_import
from chalicelib.rosters.batches import all_rows
from chalicelib.rosters.matching.matcher import Matcher
from chalicelib.rosters.models import Import, RosterRow, Verdict
from chalicelib.rosters.reading.findings import skipped
from chalicelib.tournaments.store import get_with_seats
from chalicelib.uploads.life_cycle import ImportStatus

MOST_SECTION_QUESTIONS = 100


@dataclass(frozen=True)
class Reviewed:
    row: RosterRow
    verdict: Verdict
    entry_id: str | None = None


@dataclass(frozen=True)
class Summary:
    states: Counter[str]
    ticked: int
    looking_up: int
    unknown_sections: list[str]  # as the file first spells each

    @classmethod
    def of(cls, rows: list[Reviewed]) -> "Summary":
        verdicts = [each.verdict for each in rows]
        unknown: dict[str, str] = {}
        for verdict in (each for each in verdicts if not each.section_id):
            unknown.setdefault(verdict.section.casefold(), verdict.section)
        return cls(
            states=Counter(each.state for each in verdicts),
            ticked=sum(each.ticked for each in verdicts),
            looking_up=sum(each.looking_up for each in verdicts),
            unknown_sections=[*unknown.values()][:MOST_SECTION_QUESTIONS],
        )


def reviewed_rows(ctx: Context, roster: Import) -> Iterator[Reviewed]:
    """The caller has authorised it."""
    if roster.status is ImportStatus.REVIEW:
        return _judged_now(ctx, roster)
    return _as_imported(ctx, roster)


def _judged_now(ctx: Context, roster: Import) -> Iterator[Reviewed]:
    tournament, seats = get_with_seats(ctx.table, roster.tournament_id)
    members = profiles_of_members(ctx, tournament.club_id)
    matcher = Matcher(roster, tournament, seats, list_entries(ctx.table, tournament.id), members)
    look_ups = {each.last: each for each in store.list_look_ups(ctx.table, roster)}
    for batch in store.list_batches(ctx.table, roster):
        for row in batch.rows:
            yield Reviewed(row, matcher.judge(row, look_ups.get(batch.last)))


def _as_imported(ctx: Context, roster: Import) -> Iterator[Reviewed]:
    outcomes = {each.number: each for each in store.list_outcomes(ctx.table, roster)}
    for row in all_rows(ctx, roster):
        if verdict := row.verdict:
            outcome = outcomes.get(row.number)
            if outcome and outcome.refusal:
                findings = [*verdict.findings, skipped(outcome.refusal)]
                verdict = verdict.but(findings=findings, ticked=False)
            yield Reviewed(row, verdict, outcome.entry_id if outcome else None)


def page_of_rows(ctx: Context, import_id: str, after: int) -> Slice[Reviewed]:
    rows = reviewed_rows(ctx, show_import(ctx, import_id))
    found = list(islice((each for each in rows if each.row.number > after), PAGE_SIZE + 1))
    page = found[:PAGE_SIZE]
    return Slice(page, str(page[-1].row.number) if len(found) > PAGE_SIZE else None)


def reviewed_row(ctx: Context, roster: Import, number: int) -> Reviewed:
    for each in reviewed_rows(ctx, roster):
        if each.row.number == number:
            return each
    raise NotFound("row")
