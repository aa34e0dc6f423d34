"""Recognises a player who has been seen before: higher up in the file, or on the list."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from chalicelib.players.identity import identities
from chalicelib.players.models import PlayerDetails
from chalicelib.rosters.reading.findings import Finding, held_back, skipped, warning

Where = TypeVar("Where")

_NAMESAKES_COMPARED = 20  # so that a file of one name is not quadratic
_TELL_APART = ("uscf_id", "fide_id", "nwsrs_id", "birth_date", "grade", "team", "gender")
_RATINGS = ("rating", "uscf_rating", "fide_rating", "nwsrs_rating")


class Likeness(Enum):
    SAME = auto()  # by an account, an id, or a name with an email
    ALIKE = auto()  # neither has any of those, and nothing tells them apart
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

    def differs_from(self, other: "RosterPerson", fields: tuple[str, ...]) -> bool:
        pairs = [(getattr(self.player, field), getattr(other.player, field)) for field in fields]
        return any(a and b and a != b for a, b in [*pairs, (self.email, other.email)])


class Sighting(NamedTuple, Generic[Where]):
    where: Where
    person: RosterPerson
    likeness: Likeness


class SeenPlayers(Generic[Where]):
    def __init__(self) -> None:
        self._by_identity: dict[str, dict[str, tuple[Where, RosterPerson]]] = defaultdict(dict)
        self._by_name: dict[str, list[tuple[Where, RosterPerson]]] = defaultdict(list)

    def add(self, where: Where, person: RosterPerson) -> None:
        for identity in person.identities:
            self._by_identity[identity].setdefault(person.section, (where, person))
        self._by_name[person.name].append((where, person))

    def find(self, person: RosterPerson) -> Sighting[Where] | None:
        """The surest match, and of those the one in the same section."""
        sightings = [
            Sighting(where, other, Likeness.SAME)
            for identity in person.identities
            for where, other in self._by_identity.get(identity, {}).values()
        ] or [
            Sighting(where, other, _likeness(person, other))
            for where, other in self._by_name.get(person.name, [])[-_NAMESAKES_COMPARED:]
            if not person.differs_from(other, _TELL_APART)
        ]
        return min(
            sightings,
            key=lambda each: (each.likeness.value, each.person.section != person.section),
            default=None,
        )


def _likeness(one: RosterPerson, other: RosterPerson) -> Likeness:
    is_known = one.identities or other.identities
    return Likeness.NAMESAKE if is_known or one.differs_from(other, _RATINGS) else Likeness.ALIKE


def repeat_of(sighting: Sighting[int], person: RosterPerson) -> Finding:
    """What to say of a row that matches an earlier one."""
    row = f"row {sighting.where}"
    if sighting.likeness is Likeness.NAMESAKE:
        return warning(f"The same name as {row}. Untick one if they are one player.", "name")
    if sighting.person.name != person.name:
        row += f", {sighting.person.player.name}"
    if sighting.person.section != person.section:
        return held_back(f"The same player as {row}, in another section. Tick it to enter both.")
    return skipped(f"The same player as {row}.")
