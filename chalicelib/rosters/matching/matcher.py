"""Judges a roster's rows against one tournament as it stands. It does no I/O."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from chalicelib.core.models import find
from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.profiles import MemberProfile
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.rosters.matching.already_entered import (
    EnteredAs,
    EntryIndex,
    RowClaim,
    RowsAndEntries,
    Sureness,
)
from chalicelib.rosters.matching.candidates import ask_the_club, entry_described
from chalicelib.rosters.matching.changes import changes_to
from chalicelib.rosters.matching.duplicates import SeenPlayers, repeat_of
from chalicelib.rosters.matching.members import Members
from chalicelib.rosters.matching.row_draft import RowDraft
from chalicelib.rosters.matching.section_checks import SectionChecks
from chalicelib.rosters.matching.section_names import SectionNames
from chalicelib.rosters.models import SECTION, STATUS, Import, LookUps, RosterRow, Verdict
from chalicelib.rosters.reading.findings import Finding, RowState, error, held_back, skipped
from chalicelib.tournaments.models import MOST_ENTRIES, Tournament
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.suggest_section import admits_grade, section_by_grade

_WHY_SKIPPED = {
    EntryStatus.PENDING_PAYMENT: (
        "Their checkout is under way and holds a seat. If it is not finished, import the row again."
    ),
    EntryStatus.WAITLISTED: "Already on the waitlist.",
    EntryStatus.NO_SHOW: "Already registered, and marked as a no-show.",
}


class Matcher:
    def __init__(
        self,
        roster: Import,
        rows: Sequence[tuple[RosterRow, LookUps | None]],
        tournament: Tournament,
        seats: Mapping[str, Seats],
        entries: Sequence[Entry],
        members: Iterable[MemberProfile],
        known: KnownPlayers,
    ) -> None:
        self._tournament, self._known = tournament, known
        self._sections = SectionNames(tournament, roster.sections)
        self._is_by_grade = roster.is_by_grade
        self._members = Members(members, (row.reading.email for row, _ in rows))
        self._drafts = [self._drafted(*each) for each in rows]
        claims = {
            each.row.number: RowClaim(each.person, each.row.entry_id, each.row.not_this_person)
            for each in (self._drafts if entries else ())
            if each.is_someone
        }
        self._pairs = RowsAndEntries(entries, claims)
        self._withdrawn = EntryIndex(each for each in entries if not each.is_active)
        self._players_here = {
            each.player_id for each in entries if each.is_active and each.player_id
        }
        self._above = SeenPlayers()
        self._count = len(entries)
        self._checks = SectionChecks(tournament, roster.layout, seats)
        self.missing = self._pairs.missing()
        self.roster_id = next((each for each, _ in self._pairs.rosters.most_common(1)), roster.id)
        for entry in self.missing:
            if entry.id in roster.withdrawing:
                self._checks.free_seat(entry)

    def _drafted(self, row: RosterRow, look_ups: LookUps | None) -> RowDraft:
        section = find(self._tournament.sections, row.section_id) if row.section_id else None
        draft = RowDraft(row, section or self._sections.meant_by(row.reading.section))
        draft.apply_look_up(look_ups)
        if not row.not_this_person:
            draft.link_to(self._members)
        if self._is_by_grade and row.names_no_section and not draft.section:
            sections = self._tournament.sections
            draft.section = section_by_grade(self._tournament, sections, draft.player)
            draft.goes_by_grade = True
        return draft

    def verdicts(self) -> Iterator[tuple[RosterRow, Verdict]]:
        """Once, and in order, since each row fills a seat and may be repeated further down."""
        self._drafts.reverse()
        while self._drafts:
            draft = self._drafts.pop()
            self._judge(draft)
            yield draft.row, draft.verdict()

    def _judge(self, draft: RowDraft) -> None:
        entered = self._pairs.sure.get(draft.row.number)
        if entered and draft.goes_by_grade:
            self._leave_in_their_section(draft, entered.entry)
        if draft.is_someone or draft.findings[0].state is not RowState.SKIPPED:
            self._checks.read_answers(draft)
        if not draft.is_someone:
            return
        if entered:
            self._as_entered(draft, entered)
        else:
            self._as_new(draft)
        if draft.ticked:
            self._seat(draft)

    def _leave_in_their_section(self, draft: RowDraft, entry: Entry) -> None:
        """Only a new grade moves a child, and not one who plays up and still fits there."""
        sections, grade = self._tournament.sections, draft.player.grade
        if not (section := find(sections, entry.section_id)):
            return
        plays_up = section != section_by_grade(self._tournament, sections, entry.player)
        if grade in (None, entry.player.grade) or (plays_up and admits_grade(section, grade)):
            draft.section = section

    def _as_entered(self, draft: RowDraft, entered: EnteredAs) -> None:
        entry = entered.entry
        draft.can_disown |= entered.sureness is not Sureness.CERTAIN
        # "Tick the row to register them anyway" is no advice for someone who is registered.
        draft.findings = [each for each in draft.findings if not each.unticks]
        if entered.is_first and not entry.held_by:
            draft.changes = changes_to(self._tournament, entry, draft)
        draft.findings.append(self._on_the_list(draft, entry))
        if draft.ticked:  # into a second section
            draft.changes = []
            self._check_for_repeat(draft)
            return
        draft.entered_as = entry.id
        accepted = {each.field for each in draft.changes if each.accepted}
        if accepted & {SECTION, STATUS}:
            self._checks.free_seat(entry)
        if SECTION in accepted:
            self._checks.take_seat(draft)

    def _on_the_list(self, draft: RowDraft, entry: Entry) -> Finding:
        is_alias = entry.player.name.folded != draft.player.name.folded
        alias = f" as {entry.player.name}" if is_alias else ""
        is_elsewhere = draft.section and draft.section.id not in entry.section_ids
        is_updated = any(each.accepted for each in draft.changes)
        if is_elsewhere and not is_updated and not draft.row.reading.has_withdrawn:
            section = self._tournament.section_name(entry.section_id)
            return held_back(f"Already in {section}{alias}. Select the row to enter them in both.")
        return skipped(_WHY_SKIPPED.get(entry.status, f"Already registered{alias}."))

    def _as_new(self, draft: RowDraft) -> None:
        if draft.row.not_this_person:
            self._set_apart(draft)
        person = draft.person
        if doubts := self._pairs.doubts.get(draft.row.number):
            if any(person.shares_id(each.person) for each in doubts):
                draft.findings.append(skipped("Someone who is already entered has this ID."))
            else:
                draft.findings.append(held_back("They may be entered already.", "name"))
            if draft.ticked:
                draft.other_than = [each.entry.player_id for each in doubts if each.entry.player_id]
            else:
                draft.may_be_entered = [entry_described(self._tournament, d.entry) for d in doubts]
                return
        self._check_for_repeat(draft)
        for left in self._withdrawn.like(person)[:1]:
            is_certain = left.sureness is Sureness.CERTAIN
            if is_certain or not draft.row.not_this_person:
                who = "They" if is_certain else str(left.entry.player.name)
                note = (
                    f"{who} withdrew from this tournament. Select the row to register them again."
                )
                draft.findings.append(held_back(note))
        self._checks.check_fit(draft)
        if draft.ticked:
            ask_the_club(draft, self._known, self._tournament.starts_on, self._players_here)

    def _set_apart(self, draft: RowDraft) -> None:
        """Two players cannot have one ID, and the club must not take them for one either."""
        person = draft.person
        entered = self._pairs.index.like(person, loosely=True)
        draft.other_than = [each.entry.player_id for each in entered if each.entry.player_id][:10]
        for other in (*(each.person for each in entered), *self._above.identified(person)):
            if person.shares_id(other) and person.name != other.name:
                draft.give_up_ids_of(other)
                return

    def _check_for_repeat(self, draft: RowDraft) -> None:
        person = draft.person
        above = self._above.find(person)
        if above and (above.is_certain or not draft.row.not_this_person):
            draft.findings.append(finding := repeat_of(above, person))
            draft.can_disown |= finding.state is RowState.SKIPPED and not above.is_certain

    def _seat(self, draft: RowDraft) -> None:
        if self._count >= MOST_ENTRIES:
            draft.findings.append(error(f"A tournament can have at most {MOST_ENTRIES:,} entries."))
            return
        self._count += 1
        self._above.add(draft.row.number, draft.person)
        self._checks.take_seat(draft)
