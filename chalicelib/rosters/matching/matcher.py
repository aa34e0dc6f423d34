"""Judges a roster's rows against one tournament as it stands. It does no I/O."""

from collections.abc import Iterable, Iterator, Mapping

from chalicelib.core.models import find
from chalicelib.players.models import PlayerDetails
from chalicelib.players.profiles import MemberProfile
from chalicelib.registrations.models import Entry
from chalicelib.rosters.matching import official_records
from chalicelib.rosters.matching.already_entered import Presence
from chalicelib.rosters.matching.duplicates import Likeness, RosterPerson
from chalicelib.rosters.matching.members import Members, as_member
from chalicelib.rosters.matching.section_names import SectionNames
from chalicelib.rosters.models import Import, Link, LookUps, RosterRow, Verdict
from chalicelib.rosters.reading.custom_answers import AnswerReader, still_to_ask
from chalicelib.rosters.reading.findings import Finding, error, is_ticked, quoted, warning
from chalicelib.rosters.reading.row_reader import RowReader
from chalicelib.sheets.reading import SheetRow
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.models import MOST_ENTRIES, Section, Tournament
from chalicelib.tournaments.questions import built_in_questions
from chalicelib.tournaments.seats import Seats


class _Draft:
    """A verdict in the making."""

    def __init__(self, row: RosterRow) -> None:
        self.row = row
        self.player = row.reading.player
        self.email = row.reading.email
        self.findings = list(row.reading.findings)
        self.member: MemberProfile | None = None
        self.answers: dict[str, str] = {}
        self.can_disown = self.beyond_capacity = self.looking_up = False

    @property
    def ticked(self) -> bool:
        return is_ticked(self.findings, chosen=self.row.chosen)

    @property
    def link(self) -> Link | None:
        if not self.member:
            return None
        profile = self.member.profile
        return Link(profile_id=profile.id, name=str(self.player.name), managed=not profile.is_own)


class Matcher:
    """Takes the rows in order, since each one fills a seat and may be repeated further down."""

    def __init__(
        self,
        roster: Import,
        tournament: Tournament,
        seats: Mapping[str, Seats],
        entries: Iterable[Entry],
        members: Iterable[MemberProfile],
    ) -> None:
        self._tournament = tournament
        self._reader = RowReader(roster.layout)
        self._answers = AnswerReader(tournament, roster.layout)
        self._sections = SectionNames(tournament, roster.sections)
        self._members = Members(members)
        self._presence = Presence(tournament, entries)
        self._seats_left = {key: _seats_left(tournament, each) for key, each in seats.items()}
        self._required = {
            section.id: [each for each in built_in_questions(section, None) if each.required]
            for section in tournament.sections
        }

    def judge(self, row: RosterRow, look_ups: LookUps | None) -> Verdict:
        draft = _Draft(row)
        section = find(self._tournament.sections, row.section_id) if row.section_id else None
        section = section or self._sections.meant_by(row.reading.section)
        _apply_look_up(draft, look_ups)
        if not row.not_this_person:
            self._link(draft)
        if section:
            self._fill_in(draft, section)
        else:
            named = row.reading.section
            meant = f"{quoted(named)} means" if named else "this player is in"
            draft.findings.append(error(f"Say which section {meant}.", "section"))
        if str(draft.player.name):
            self._seat(draft, section)
        return Verdict(
            player=draft.player,
            email=draft.email,
            section_id=section.id if section else None,
            section=section.name if section else row.reading.section,
            answers=draft.answers,
            link=draft.link,
            findings=draft.findings,
            ticked=draft.ticked,
            can_disown=draft.can_disown,
            beyond_capacity=draft.beyond_capacity,
            looking_up=draft.looking_up,
        )

    def _link(self, draft: _Draft) -> None:
        filed = draft.player
        meant = self._members.meant_by(filed, draft.email)
        draft.can_disown = bool(meant)
        if len(meant) > 1:
            names = " and ".join(str(each.profile.details.name) or each.email for each in meant[:3])
            note = (
                f"Members {names} have this US Chess ID. Have one corrected, or import as a guest."
            )
            draft.findings.append(error(note, "uscf_id"))
        elif meant:
            draft.member, draft.player = meant[0], as_member(filed, meant[0])
            if draft.player.name.folded != filed.name.folded and str(filed.name):
                note = (
                    f"The file says {quoted(str(filed.name))}. Check that this is the same person."
                )
                draft.findings.append(warning(note, "name"))

    def _fill_in(self, draft: _Draft, section: Section) -> None:
        row = draft.row
        if self._tournament.custom_fields:
            typed = self._reader.typed(SheetRow(row.number, row.cells), row.corrections)
            draft.answers, findings = self._answers.read(section.id, typed)
            draft.findings += findings
        saved = draft.member.profile.details if draft.member else draft.player
        draft.findings += [
            still_to_ask(question.label, question.field)
            for question in self._required[section.id]
            if not getattr(draft.player, question.field) and not getattr(saved, question.field)
        ]
        draft.findings += self._ineligible(draft.player, section)

    def _ineligible(self, player: PlayerDetails, section: Section) -> Iterator[Finding]:
        for words in unmet_rules(section, player, self._tournament.starts_on).values():
            yield warning(f"{section.name} is for players who are {words}.", "section")

    def _seat(self, draft: _Draft, section: Section | None) -> None:
        email = draft.email or (draft.member.email if draft.member else None)
        person = RosterPerson.of(draft.player, email, section.id if section else "")
        if seen := self._presence.of(person, only_surely=draft.row.not_this_person):
            draft.findings.append(seen.finding)
            draft.can_disown |= seen.likeness is Likeness.ALIKE
        if not section or not draft.ticked:
            return
        if self._presence.count >= MOST_ENTRIES:
            draft.findings.append(error(f"A tournament can have at most {MOST_ENTRIES:,} entries."))
            return
        self._presence.add(draft.row.number, person)
        if (left := self._seats_left[section.id]) is not None:
            self._seats_left[section.id] = left - 1
            if left <= 0:
                draft.beyond_capacity = True
                note = (
                    f"{section.name} has no seat left. Leave the row ticked to go over its limit."
                )
                draft.findings.append(warning(note, "section"))


def _apply_look_up(draft: _Draft, look_ups: LookUps | None) -> None:
    if not (key := official_records.look_up_key(filed := draft.player)):
        return
    if said := look_ups.found.get(key) if look_ups else None:
        draft.player = said.applied_to(filed)
        draft.findings += official_records.differences(filed, draft.player, said)
    if not said or said.unavailable:
        if look_ups and look_ups.given_up:
            draft.findings.append(official_records.unanswered(said))
        else:
            draft.looking_up = True


def _seats_left(tournament: Tournament, seats: Seats) -> int | None:
    """Where entry is by the round, an import enters players for every round."""
    if not tournament.per_round or seats.capacity is None:
        return seats.left
    return min(seats.left_in_round(n) or 0 for n in range(1, (tournament.rounds or 1) + 1))
