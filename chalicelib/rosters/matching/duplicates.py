"""Recognises a player who is higher up in the file."""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from chalicelib.players.identity import identities
from chalicelib.players.models import PlayerDetails, have_other_ids
from chalicelib.players.schools import is_same_school
from chalicelib.rosters.reading.findings import Finding, held_back, skipped, warning

NAMESAKES_COMPARED = 20  # so that a file of one name is not quadratic
_TELL_APART = ("uscf_id", "fide_id", "nwsrs_id", "birth_date", "grade", "team", "gender")
_RATINGS = ("rating", "uscf_rating", "fide_rating", "nwsrs_rating")


class Repetition(IntEnum):
    SAME = auto()  # one name, with an account, an id or an email
    ALIKE = auto()  # one id under two names, or one name and nothing to tell them apart
    NAMESAKE = auto()


@dataclass(frozen=True)
class RosterPerson:
    player: PlayerDetails
    email: str | None
    section: str
    name: str
    identities: list[str]

    @classmethod
    def of(cls, player: PlayerDetails, email: str | None, section: str) -> "RosterPerson":
        return cls(player, email, section, player.name.folded, identities(player, email))

    def shares_identity(self, other: "RosterPerson") -> bool:
        return not set(self.identities).isdisjoint(other.identities)

    def shares_id(self, other: "RosterPerson") -> bool:
        """Only one of two such players can have a seat."""
        return self.shares_identity(other) and not have_other_ids(self.player, other.player)

    def differences(self, other: "RosterPerson", fields: tuple[str, ...] = _TELL_APART) -> int:
        """How many of these, and the email, are known of both and disagree."""
        has_other_email = bool(self.email and other.email and self.email != other.email)
        return has_other_email + sum(self.differs_in(other, field) for field in fields)

    def differs_in(self, other: "RosterPerson", field: str) -> bool:
        mine, theirs = getattr(self.player, field), getattr(other.player, field)
        if not (mine and theirs) or mine == theirs:
            return False
        if field == "birth_date":  # one may be the year alone
            return not (mine.startswith(theirs) or theirs.startswith(mine))
        return not (field == "team" and is_same_school(mine, theirs))


class Sighting(NamedTuple):
    number: int
    person: RosterPerson
    repetition: Repetition

    @property
    def is_certain(self) -> bool:
        return self.repetition is Repetition.SAME


class SeenPlayers:
    def __init__(self) -> None:
        self._by_identity: dict[str, dict[str, tuple[int, RosterPerson]]] = defaultdict(dict)
        self._by_name: dict[str, list[tuple[int, RosterPerson]]] = defaultdict(list)

    def add(self, number: int, person: RosterPerson) -> None:
        for identity in person.identities:
            self._by_identity[identity].setdefault(person.section, (number, person))
        self._by_name[person.name].append((number, person))

    def identified(self, person: RosterPerson) -> list[RosterPerson]:
        return [other for _, other in self._sharing_an_identity(person)]

    def _sharing_an_identity(self, person: RosterPerson) -> list[tuple[int, RosterPerson]]:
        return [
            row for each in person.identities for row in self._by_identity.get(each, {}).values()
        ]

    def find(self, person: RosterPerson) -> Sighting | None:
        """The surest match, and of those the one in the same section."""
        rows = self._sharing_an_identity(person) or [
            (number, other)
            for number, other in self._by_name.get(person.name, [])[-NAMESAKES_COMPARED:]
            if not person.differences(other)
        ]
        return min(
            (Sighting(number, other, _repetition(person, other)) for number, other in rows),
            key=lambda each: (each.repetition, each.person.section != person.section),
            default=None,
        )


def _repetition(one: RosterPerson, other: RosterPerson) -> Repetition:
    if one.shares_id(other):
        return Repetition.SAME if one.name == other.name else Repetition.ALIKE
    is_known = one.identities or other.identities
    return Repetition.NAMESAKE if is_known or one.differences(other, _RATINGS) else Repetition.ALIKE


def repeat_of(sighting: Sighting, person: RosterPerson) -> Finding:
    """What to say of a row that matches an earlier one."""
    row = f"row {sighting.number}"
    if sighting.repetition is Repetition.NAMESAKE:
        return warning(f"The same name as {row}. Deselect one if they are one player.", "name")
    if sighting.person.name != person.name:
        row += f", {sighting.person.player.name}"
    if sighting.person.section != person.section:
        return held_back(f"The same player as {row}, in another section. Select it to enter both.")
    return skipped(f"The same player as {row}.")
