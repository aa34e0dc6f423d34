from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from chalicelib.core.models import Record, Value
from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.players.names import PersonName

FEDERATIONS = ("uscf", "fide", "nwsrs")
ERASED_NAME = PersonName(family="Former player")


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

    id: str
    club_id: str
    name: PersonName
    email: str | None = None
    uscf_id: str | None = None
    fide_id: str | None = None
    nwsrs_id: str | None = None
    identities: list[str] = []
    distinct_from: list[str] = []  # players who look like duplicates, and are not
    # Either way the record stays, since seasons and standings hold its id.
    merged_into: str | None = None
    erased: bool = False

    @property
    def is_listed(self) -> bool:
        return not (self.merged_into or self.erased)

    def is_surely_not(self, other: "Player") -> bool:
        pairs = [(self.uscf_id, other.uscf_id), (self.fide_id, other.fide_id)]
        agreed = [mine == theirs for mine, theirs in pairs if mine and theirs]
        return bool(agreed) and not any(agreed)

    def also_known_from(self, details: PlayerDetails, email: str | None) -> Self:
        """Only gaps are filled, since anyone can enter under a public id."""
        ids = {f"{f}_id": getattr(self, f"{f}_id") or v for f, v in details.federation_ids.items()}
        return self.but(email=self.email or email, **ids)

    def absorbing(self, duplicate: "Player") -> Self:
        fields = ("email", "uscf_id", "fide_id", "nwsrs_id")
        return self.revised(
            identities=sorted({*self.identities, *duplicate.identities}),
            distinct_from=sorted({*self.distinct_from, *duplicate.distinct_from}),
            **{field: getattr(self, field) or getattr(duplicate, field) for field in fields},
        )

    def forgotten(self) -> Self:
        blank = dict.fromkeys(["email", "uscf_id", "fide_id", "nwsrs_id"])
        return self.revised(name=ERASED_NAME, **blank)


class Profile(Record):
    """A player whom an account can enter: its holder, or a child that they manage."""

    id: str  # the holder's own has the account's id
    account_id: str
    details: PlayerDetails

    @property
    def is_own(self) -> bool:
        return self.id == self.account_id


class KnownAs(Record):
    """Leads from one of a player's identities to the player."""

    identity: str
    player_id: str


class Appearance(Record):
    tournament_id: str
    entry_id: str
