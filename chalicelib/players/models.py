from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple, Self

from chalicelib.core.models import Record, Value
from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.players.grades import Schooling
from chalicelib.players.names import PersonName

FEDERATIONS = ("uscf", "fide", "nwsrs")
ERASED_NAME = PersonName(family="Former player")
MOST_OTHER_NAMES = 4
LASTING = ("email", "uscf_id", "fide_id", "nwsrs_id", "birth_date", "gender")
_PASSING = ("team", "schooling", "rating", "last_entered_on")


class Gender(StrEnum):
    MALE = "Male"
    FEMALE = "Female"
    DECLINED = "Prefer not to answer"


_CLEAR_GENDERS = {
    "m": Gender.MALE,
    "male": Gender.MALE,
    "f": Gender.FEMALE,
    "female": Gender.FEMALE,
}


class Title(StrEnum):
    GM = "GM"
    IM = "IM"
    FM = "FM"
    CM = "CM"
    WGM = "WGM"
    WIM = "WIM"
    WFM = "WFM"
    WCM = "WCM"
    NM = "NM"


class KnownGender(NamedTuple):
    gender: Gender | None
    source: str | None = None  # the federation, when it is not the player's own answer


class OfficialRecord(Value):
    """What a federation said about an id, when it was last asked."""

    id: str
    name: PersonName | None = None  # None: it knows nobody by that id
    title: Title | None = None
    ratings: dict[str, Rating] = {}  # by speed
    supplement: date | None = None  # the month that they were asked for
    fide_id: str | None = None
    is_member: bool | None = None
    member_until: date | None = None
    region: str | None = None  # a state, or a national federation
    birth_year: int | None = None

    @property
    def main_rating(self) -> int | None:
        rating = self.ratings.get("regular") or self.ratings.get("standard")
        return rating.value if rating else None


class PlayerDetails(Value):
    """What one entry says about its player."""

    name: PersonName
    title: Title | None = None
    uscf_id: str | None = None
    uscf_rating: int | None = None
    fide_id: str | None = None
    fide_rating: int | None = None
    nwsrs_id: str | None = None
    nwsrs_rating: int | None = None
    rating: int | None = None  # one that names no federation
    club_rating: Rating | None = None  # from the club's list, and never typed
    team: str | None = None
    grade: str | None = None
    gender: Gender | None = None
    birth_date: str | None = None  # YYYY-MM-DD, or the year alone
    phone: str | None = None
    chesscom_username: str | None = None
    lichess_username: str | None = None
    chesskid_username: str | None = None
    notes: str | None = None
    profile_id: str | None = None
    uscf_expires_on: date | None = None
    state: str | None = None
    fide_federation: str | None = None
    # What a federation's record says. It is never the player's answer.
    uscf_gender: str | None = None
    fide_gender: str | None = None
    records: dict[str, OfficialRecord] = {}  # by federation
    set_by_hand: list[str] = []  # the fields that a refresh leaves alone

    @property
    def gender_on_record(self) -> KnownGender:
        """An answer, even a decline, comes first. A federation's counts only if it is clear."""
        if self.gender:
            return KnownGender(self.gender)
        for source, value in (("US Chess", self.uscf_gender), ("FIDE", self.fide_gender)):
            if gender := _CLEAR_GENDERS.get((value or "").lower()):
                return KnownGender(gender, source)
        return KnownGender(None)

    @property
    def is_erased(self) -> bool:
        return self.name == ERASED_NAME

    @property
    def listed_rating(self) -> int | None:
        return self.uscf_rating or self.fide_rating or self.nwsrs_rating or self.rating

    @property
    def federation_ids(self) -> dict[str, str]:
        return {each: given for each in FEDERATIONS if (given := getattr(self, f"{each}_id"))}

    def record_at(self, federation: str) -> OfficialRecord | None:
        record = self.records.get(federation)
        return record if record and record.id == self.federation_ids.get(federation) else None

    @property
    def official_name(self) -> PersonName | None:
        return next((r.name for r in map(self.record_at, FEDERATIONS) if r and r.name), None)

    def unchecked_at(self, supplement: date | None) -> list[str]:
        """The federations that have yet to be asked."""
        return [
            federation
            for federation in self.federation_ids
            if not (record := self.record_at(federation))
            or (federation == "uscf" and record.supplement != supplement)
        ]

    @property
    def is_unverified(self) -> bool:
        """An answer is awaited. From NWSRS none ever is: the club has its list, or has not."""
        return any(not self.record_at(each) for each in self.federation_ids if each != "nwsrs")

    def rating_at(self, federation: str, speed: str | None = None) -> Rating | None:
        """A rating that was typed, and is not the record's, stands for every speed."""
        record, stated = self.record_at(federation), getattr(self, f"{federation}_rating")
        if not record or not record.ratings or f"{federation}_rating" in self.set_by_hand:
            return Rating(value=stated) if stated else None
        return record.ratings.get(speed or ("standard" if federation == "fide" else "regular"))


class Player(Record):
    """One person at one club, whether or not they have an account."""

    format: int = 2
    id: str
    club_id: str
    name: PersonName
    other_names: list[PersonName] = []  # that they have been entered under
    email: str | None = None
    uscf_id: str | None = None
    fide_id: str | None = None
    nwsrs_id: str | None = None
    birth_date: str | None = None
    gender: Gender | None = None
    # These three are as of their latest entry that gave them.
    team: str | None = None
    schooling: Schooling | None = None
    rating: int | None = None
    last_entered_on: date | None = None
    set_by_hand: list[str] = []  # no entry changes these, but a later one's school or grade
    edited_on: date | None = None
    identities: list[str] = []
    is_indexed: bool = True  # by name, and with what their entries say
    distinct_from: list[str] = []  # players who look like duplicates, and are not
    merged_ids: list[str] = []  # the duplicates that were merged into them, or into those
    # Either way the record stays, since seasons and standings hold its id.
    merged_into: str | None = None
    erased: bool = False

    @classmethod
    def upgrade(cls, item: dict[str, Any]) -> dict[str, Any]:
        return item | {"is_indexed": False}

    @classmethod
    def stranger(cls, details: PlayerDetails, email: str | None, on: date) -> Self:
        """Someone who is not yet any club's player."""
        return cls(version=0, id="", club_id="", name=details.name).seen_as(details, email, on)

    @property
    def is_listed(self) -> bool:
        return not (self.merged_into or self.erased)

    @property
    def all_ids(self) -> list[str]:
        return [self.id, *self.merged_ids]

    @property
    def names(self) -> list[PersonName]:
        return [self.name, *self.other_names]

    @property
    def name_keys(self) -> set[str]:
        return {name.hashed for name in self.names}

    def grade_on(self, day: date) -> str | None:
        return self.schooling.grade_on(day) if self.schooling else None

    def described_on(self, day: date) -> str:
        """What tells them from a namesake, such as "Alder Street, grade 3"."""
        grade = self.grade_on(day)
        facts = [
            self.team,
            f"grade {grade}" if grade and grade != "Adult" else None,
            f"rated {self.rating}" if self.rating else None,
            self.uscf_id and f"US Chess {self.uscf_id}",
            self.fide_id and f"FIDE {self.fide_id}",
            self.nwsrs_id and f"NWSRS {self.nwsrs_id}",
            self.email,
        ]
        return ", ".join(filter(None, facts))

    def is_named_like(self, other: "Player") -> bool:
        return any(mine.is_like(theirs) for mine in self.names for theirs in other.names)

    def is_surely_not(self, other: "Player") -> bool:
        said_so = {*other.all_ids} & {*self.distinct_from} or {*self.all_ids} & {
            *other.distinct_from
        }
        return bool(said_so) or have_other_ids(self, other)

    def seen_as(self, details: PlayerDetails, email: str | None, on: date) -> Self:
        """With what an entry for an event on this day says of them."""
        said = Player(
            id=self.id,
            club_id=self.club_id,
            email=email,
            schooling=Schooling(grade=details.grade, on=on) if details.grade else None,
            rating=details.listed_rating,
            last_entered_on=on,
            **{each: getattr(details, each) for each in ("name", "team", *LASTING[1:])},
        )
        return self._joined_by(said)

    def absorbing(self, duplicate: "Player") -> Self:
        return self._joined_by(duplicate).revised(
            identities=sorted({*self.identities, *duplicate.identities}),
            distinct_from=sorted({*self.distinct_from, *duplicate.distinct_from} - {self.id}),
            merged_ids=[*self.merged_ids, *duplicate.all_ids],
        )

    def releasing(self, duplicate: "Player") -> Self:
        """The reverse of `absorbing`, but for what their entries say."""
        return self.revised(
            identities=sorted({*self.identities} - {*duplicate.identities}),
            distinct_from=sorted({*self.distinct_from} - {*duplicate.distinct_from}),
            merged_ids=[each for each in self.merged_ids if each not in duplicate.all_ids],
        )

    def _joined_by(self, other: "Player") -> Self:
        """Of what lasts only gaps are filled, since anyone can enter under a public id."""
        is_later = (other.last_entered_on or date.min) >= (self.last_entered_on or date.min)
        first, second = (other, self) if is_later else (self, other)
        facts = {each: getattr(self, each) or getattr(other, each) for each in LASTING}
        facts |= {each: getattr(first, each) or getattr(second, each) for each in _PASSING}
        is_newer = (other.last_entered_on or date.min) > (self.edited_on or date.min)
        kept = {*self.set_by_hand} - ({*_PASSING} if is_newer else set())
        facts |= {each: getattr(self, each) for each in kept}
        names = {name.key: name for name in [*self.other_names, *other.names]}
        names.pop(self.name.key, None)
        return self.but(other_names=list(names.values())[-MOST_OTHER_NAMES:], **facts)

    def without_entries(self) -> Self:
        """Only their name, and what a director has set."""
        blank = dict.fromkeys({*LASTING, *_PASSING} - {*self.set_by_hand})
        return self.but(other_names=[], **blank)

    def forgotten(self) -> Self:
        return self.but(set_by_hand=[]).without_entries().revised(name=ERASED_NAME)


def have_other_ids(one: Player | PlayerDetails, other: Player | PlayerDetails) -> bool:
    pairs = [(one.uscf_id, other.uscf_id), (one.fide_id, other.fide_id)]
    agreed = [mine == theirs for mine, theirs in pairs if mine and theirs]
    return bool(agreed) and not any(agreed)


class Profile(Record):
    """A player whom an account can enter: its holder, or a child that they manage."""

    format: int = 2
    id: str  # the holder's own has the account's id
    account_id: str
    details: PlayerDetails

    @property
    def is_own(self) -> bool:
        return self.id == self.account_id


class ProfileList(Record):
    """The ids of an account's profiles, so that many accounts' can be read in one call."""

    account_id: str
    profile_ids: list[str] = []


class KnownAs(Record):
    """Leads from one of a player's identities to the player."""

    identity: str
    player_id: str


class Namesakes(Record):
    """Leads from a name to the players who have had it."""

    name_key: str
    player_ids: list[str] = []


class Appearance(Record):
    tournament_id: str
    entry_id: str
