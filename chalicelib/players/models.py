from enum import StrEnum

from chalicelib.core.models import Record, Value
from chalicelib.players.names import PersonName


class Gender(StrEnum):
    MALE = "Male"
    FEMALE = "Female"
    DECLINED = "Prefer not to answer"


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
    notes: str | None = None

    @property
    def listed_rating(self) -> int | None:
        return self.uscf_rating or self.fide_rating or self.nwsrs_rating or self.rating


class Player(Record):
    """One person at one club, whether or not they have an account."""

    id: str
    club_id: str
    name: PersonName


class KnownAs(Record):
    """Leads from one of a player's identities to the player."""

    identity: str
    player_id: str


class Appearance(Record):
    tournament_id: str
    entry_id: str
