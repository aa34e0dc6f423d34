from datetime import date
from enum import StrEnum
from typing import NamedTuple

from chalicelib.core.models import Record, Value
from chalicelib.players.names import PersonName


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
    def listed_rating(self) -> int | None:
        return self.uscf_rating or self.fide_rating or self.nwsrs_rating or self.rating


class Player(Record):
    """One person at one club, whether or not they have an account."""

    id: str
    club_id: str
    name: PersonName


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
