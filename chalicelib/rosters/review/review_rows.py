"""What each row would become, or what became of it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, starmap

from chalicelib.core.errors import NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import PAGE_SIZE
from chalicelib.players.profiles import profiles_of_members
from chalicelib.registrations.directing.club_players import known_players
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, list_entries
from chalicelib.rosters import store
from chalicelib.rosters.access import show_import
from chalicelib.rosters.batches import all_rows
from chalicelib.rosters.matching.matcher import Matcher
from chalicelib.rosters.models import Import, RosterRow, RowKind, RowOutcome, Verdict
from chalicelib.rosters.reading.findings import skipped
from chalicelib.tournaments.store import get_with_seats
from chalicelib.uploads.life_cycle import ImportStatus

MOST_SECTION_QUESTIONS = 100


@dataclass(frozen=True)
class Reviewed:
    row: RosterRow
    verdict: Verdict
    entry_id: str | None = None
    updated: bool = False


@dataclass(frozen=True)
class MissingEntry:
    """Entered from an earlier version of the file, and not in this one."""

    entry: Entry
    withdraw: bool


@dataclass(frozen=True)
class Summary:
    states: Counter[str]
    kinds: Counter[str]
    ticked: int
    changes: int
    accepted: int
    updating: int  # rows with a change that is accepted
    missing: int
    withdrawing: int
    may_be_known: int
    looking_up: int
    unknown_sections: list[str]  # as the file first spells each
    placed_unnamed: int  # rows that name no section, and have one all the same

    @classmethod
    def of(
        cls, verdicts: list[Verdict], missing: list[MissingEntry], placed_unnamed: int
    ) -> "Summary":
        unknown: dict[str, str] = {}
        for verdict in verdicts:
            if not verdict.section_id and verdict.kind is not RowKind.LEFT_OUT:
                unknown.setdefault(verdict.section.casefold(), verdict.section)
        if placed_unnamed:  # by grade. One answer for the rest would move these too.
            unknown.pop("", None)
        return cls(
            placed_unnamed=placed_unnamed,
            states=Counter(each.state for each in verdicts),
            kinds=Counter(each.kind for each in verdicts),
            ticked=sum(each.ticked for each in verdicts),
            changes=sum(len(each.changes) for each in verdicts),
            accepted=sum(len(each.accepted) for each in verdicts),
            updating=sum(bool(each.accepted) for each in verdicts),
            missing=len(missing),
            withdrawing=sum(each.withdraw for each in missing),
            may_be_known=sum(each.asks_the_club for each in verdicts),
            looking_up=sum(each.looking_up for each in verdicts),
            unknown_sections=[*unknown.values()][:MOST_SECTION_QUESTIONS],
        )


@dataclass(frozen=True)
class RosterReview:
    verdicts: list[Verdict]
    missing: list[MissingEntry]  # once Import is pressed, only those who are withdrawn
    placed_unnamed: int

    @property
    def summary(self) -> Summary:
        return Summary.of(self.verdicts, self.missing, self.placed_unnamed)


def review_of(
    ctx: Context, roster: Import, on_row: Callable[[Reviewed], None] = lambda _: None
) -> RosterReview:
    """The caller has authorised it. Rows are large, so only `on_row` may keep them."""
    rows: Iterator[Reviewed]
    if roster.status is ImportStatus.REVIEW:
        matcher = matcher_for(ctx, roster)
        rows, missing = starmap(Reviewed, matcher.verdicts()), matcher.missing
    else:
        rows = _as_imported(ctx, roster)
        missing = find_entries(ctx.table, roster.tournament_id, roster.withdrawing)
    verdicts, placed_unnamed = [], 0
    for each in rows:
        verdicts.append(each.verdict)
        placed_unnamed += bool(each.verdict.section_id) and each.row.names_no_section
        on_row(each)
    no_longer_filed = [MissingEntry(each, each.id in roster.withdrawing) for each in missing]
    return RosterReview(verdicts, no_longer_filed, placed_unnamed)


def reviewed_rows(ctx: Context, roster: Import) -> Iterator[Reviewed]:
    """The same, judging no more rows than are asked for."""
    if roster.status is ImportStatus.REVIEW:
        return starmap(Reviewed, matcher_for(ctx, roster).verdicts())
    return _as_imported(ctx, roster)


def matcher_for(ctx: Context, roster: Import) -> Matcher:
    tournament, seats = get_with_seats(ctx.table, roster.tournament_id)
    look_ups = {each.last: each for each in store.list_look_ups(ctx.table, roster)}
    batches = store.list_batches(ctx.table, roster)
    rows = [(row, look_ups.get(batch.last)) for batch in batches for row in batch.rows]
    # A member is known only by these, and most lists of children have neither.
    may_be_members = any(row.reading.email or row.reading.player.uscf_id for row, _ in rows)
    members = profiles_of_members(ctx, tournament.club_id) if may_be_members else []
    entries = list(list_entries(ctx.table, tournament.id))
    known = known_players(ctx, tournament.club_id)
    return Matcher(roster, rows, tournament, seats, entries, members, known)


def _as_imported(ctx: Context, roster: Import) -> Iterator[Reviewed]:
    outcomes = {each.number: each for each in store.list_outcomes(ctx.table, roster)}
    for row in all_rows(ctx, roster):
        if verdict := row.verdict:
            outcome = outcomes.get(row.number)
            if outcome and outcome.refusal:
                findings = [*verdict.findings, skipped(outcome.refusal)]
                changes = [each.but(accepted=False) for each in verdict.changes]
                verdict = verdict.but(findings=findings, ticked=False, changes=changes)
            outcome = outcome or RowOutcome(number=row.number)
            yield Reviewed(row, verdict, outcome.entry_id, outcome.updated)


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
