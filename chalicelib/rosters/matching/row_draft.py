"""A row's verdict in the making."""

from chalicelib.players.profiles import MemberProfile
from chalicelib.rosters.matching import official_records
from chalicelib.rosters.matching.duplicates import RosterPerson
from chalicelib.rosters.matching.members import Members, as_member
from chalicelib.rosters.models import (
    FieldChange,
    Link,
    LookUps,
    PossibleMatch,
    RosterRow,
    Verdict,
)
from chalicelib.rosters.reading.findings import RowState, error, is_ticked, quoted, warning
from chalicelib.tournaments.models import Section


class RowDraft:
    def __init__(self, row: RosterRow, section: Section | None) -> None:
        self.row = row
        self.section = section
        self.player = row.reading.player
        self.email = row.reading.email
        self.findings = list(row.reading.findings)
        self.member: MemberProfile | None = None
        self.contact: str | None = None
        self.answers: dict[str, str] = {}
        self.entered_as: str | None = None
        self.changes: list[FieldChange] = []
        self.may_be_entered: list[PossibleMatch] = []
        self.may_be_known: list[PossibleMatch] = []
        self.player_id: str | None = None
        self.other_than: list[str] = []
        self.can_disown = self.beyond_capacity = self.looking_up = False
        self.goes_by_grade = False

    @property
    def ticked(self) -> bool:
        return is_ticked(self.findings, chosen=self.row.chosen)

    @property
    def is_someone(self) -> bool:
        is_left_out = any(each.state is RowState.SKIPPED for each in self.row.reading.findings)
        return bool(str(self.player.name)) and (bool(self.row.chosen) or not is_left_out)

    @property
    def person(self) -> RosterPerson:
        email = self.email or (self.member.email if self.member else None)
        return RosterPerson.of(self.player, email, self.section.id if self.section else "")

    def apply_look_up(self, look_ups: LookUps | None) -> None:
        if not (key := official_records.look_up_key(filed := self.player)):
            return
        if said := look_ups.found.get(key) if look_ups else None:
            self.player = said.applied_to(filed)
            self.findings += official_records.differences(filed, self.player, said)
        if not said or said.unavailable:
            if look_ups and look_ups.given_up:
                self.findings.append(official_records.unanswered(said))
            else:
                self.looking_up = True

    def link_to(self, members: Members) -> None:
        filed = self.player
        meant = members.meant_by(filed, self.email)
        self.can_disown = bool(meant)
        if len(meant) > 1:
            names = " and ".join(str(each.profile.details.name) or each.email for each in meant[:3])
            note = (
                f"Members {names} have this US Chess ID. Have one corrected, or import as a guest."
            )
            self.findings.append(error(note, "uscf_id"))
        elif meant:
            self.member, self.player = meant[0], as_member(filed, meant[0])
            if self.player.name.folded != filed.name.folded and str(filed.name):
                note = (
                    f"The file says {quoted(str(filed.name))}. Check that this is the same person."
                )
                self.findings.append(warning(note, "name"))
        else:
            self.contact = members.holder_of(self.email)

    def give_up_ids_of(self, other: RosterPerson) -> None:
        """With all that their lookup brought, which is the other player's too."""
        filed, theirs = self.row.reading.player, other.player.federation_ids
        ids = filed.federation_ids
        shared = [each for each in ids if ids[each] == theirs.get(each)] or ids
        self.player = filed.but(**{f"{each}_id": None for each in shared})
        self.findings = [each for each in self.findings if each in self.row.reading.findings]
        self.findings.append(warning(f"The ID is left blank, since {other.player.name} has it."))
        self.looking_up = False

    def verdict(self) -> Verdict:
        section, ticked = self.section, self.ticked
        return Verdict(
            player=self.player,
            email=self.email,
            section_id=section.id if section else None,
            section=section.name if section else self.row.reading.section,
            answers=self.answers,
            link=self._link(),
            contact=self.contact,
            findings=[each.overruled() for each in self.findings] if ticked else self.findings,
            ticked=ticked,
            entered_as=self.entered_as,
            changes=self.changes,
            may_be_entered=self.may_be_entered,
            may_be_known=self.may_be_known,
            player_id=self.player_id,
            other_than=self.other_than,
            can_disown=self.can_disown,
            beyond_capacity=self.beyond_capacity,
            looking_up=self.looking_up,
        )

    def _link(self) -> Link | None:
        if not self.member:
            return None
        profile = self.member.profile
        return Link(profile_id=profile.id, name=str(self.player.name), managed=not profile.is_own)
