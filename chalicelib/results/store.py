from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from chalicelib.clubs.models import RuleBook
from chalicelib.gateways.actions import Action, Delete, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.results.models import MailHold, Results, ResultsProgress, Scoring
from chalicelib.results.packing import Part, pack, unpack
from chalicelib.results.tiebreak_codes import LATEST_RULES, TiebreakRules
from chalicelib.tournaments.models import Tournament

# Progress sorts first, so that whatever changes while a Query runs makes its reading stale.
_PROGRESS = "PROGRESS"
_SCORING = "SCORING"
_SECTION = "SECTION#"


def _key(tournament_id: str, sort: str) -> Key:
    return Key(f"RESULTS-OF#{tournament_id}", sort)


def progress_key(tournament_id: str) -> Key:
    return _key(tournament_id, _PROGRESS)


@dataclass(frozen=True)
class ResultsBook:
    """All that is kept of a tournament's results."""

    progress: ResultsProgress
    scoring: Scoring
    sections: dict[str, Results]

    def results(self, section_id: str) -> Results:
        return self.sections.get(section_id) or Results(section_id=section_id)


def book_of(table: Table, tournament: Tournament, *, only: str | None = None) -> ResultsBook:
    """With the tiebreaks of the tournament's rule book, until a director chooses others."""
    is_us = tournament.rule_book is RuleBook.USCHESS
    return get_book(table, tournament.id, TiebreakRules.US_CHESS if is_us else LATEST_RULES, only)


def get_book(
    table: Table, tournament_id: str, usual: TiebreakRules = LATEST_RULES, only: str | None = None
) -> ResultsBook:
    """With `only`, the other sections are not unpacked, and look empty."""
    items = {item["sk"]: item for item in table.items(_key(tournament_id, "").partition)}
    progress = ResultsProgress.opened(items.pop(_PROGRESS, {"tournament_id": tournament_id}))
    scoring = Scoring.opened(items.pop(_SCORING, {"rules": usual}))
    sections = (
        unpack((Part.opened(items[sort]) for sort in sorts), Results)
        for record, sorts in groupby(items, key=lambda sort: sort.rpartition("#")[0])
        if only in (None, record.removeprefix(_SECTION))
    )
    return ResultsBook(progress, scoring, {each.section_id: each for each in sections if each})


def get_progress(table: Table, tournament_id: str) -> ResultsProgress:
    found = table.get(_key(tournament_id, _PROGRESS), ResultsProgress)
    return found or ResultsProgress(tournament_id=tournament_id)


def completed_among(table: Table, tournament_ids: list[str]) -> dict[str, datetime]:
    """When each was last completed."""
    found = table.get_many((_key(each, _PROGRESS) for each in tournament_ids), ResultsProgress)
    return {each.tournament_id: each.completed_at for each in found if each.completed_at}


def save_progress(progress: ResultsProgress) -> Action:
    return save(_key(progress.tournament_id, _PROGRESS), progress)


def save_scoring(tournament_id: str, scoring: Scoring) -> Action:
    return save(_key(tournament_id, _SCORING), scoring)


def save_results(tournament_id: str, results: Results) -> list[Action]:
    return pack(_key(tournament_id, _SECTION + results.section_id), results)


def _mail_hold_key(tournament_id: str) -> Key:
    return Key(f"MAIL-HOLD-OF#{tournament_id}", "HOLD")


def find_mail_hold(table: Table, tournament_id: str) -> MailHold | None:
    return table.get(_mail_hold_key(tournament_id), MailHold)


def save_mail_hold(tournament_id: str, hold: MailHold) -> Action:
    return Put(_mail_hold_key(tournament_id), hold, purge_at=hold.until)


def remove_mail_hold(tournament_id: str) -> Action:
    return Delete(_mail_hold_key(tournament_id))
