from pydantic import ConfigDict, Field

from chalicelib.core.fields import Email, Id, Line
from chalicelib.core.models import Changes, Command, Query
from chalicelib.players.commands import BirthDate, FideId, Grade, Name, NwsrsId, UscfId
from chalicelib.players.duplicates import MOST_IN_A_GROUP


class OtherPlayer(Command):
    duplicate_id: Id = Field(title="other player")


class SeveralPlayers(Command):
    player_ids: list[Id] = Field(min_length=2, max_length=MOST_IN_A_GROUP, title="players")


class TellApart(SeveralPlayers):
    odd_one_id: Id | None = Field(None, description="Only this one is not any of the others.")


class ClubPlayerDetails(Command):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Name = Field(title="player's name")
    email: Email | None = Field(None, title="email address")
    uscf_id: UscfId | None = Field(None, title="US Chess ID")
    fide_id: FideId | None = Field(None, title="FIDE ID")
    nwsrs_id: NwsrsId | None = Field(None, title="NWSRS ID")
    team: Line | None = None
    grade: Grade | None = Field(None, description="Today's. It moves up each August.")
    birth_date: BirthDate | None = None


class ClubPlayerChanges(ClubPlayerDetails, Changes):
    pass


class EnterRegulars(Command):
    player_ids: list[Id] = Field(min_length=1, max_length=100, title="players")
    section_id: Id | None = Field(None, description="Null is each one's section of last time.")
    checked_in: bool = False
    send_confirmation: bool = False


class RegularSearch(Query):
    q: Line | None = Field(None, description="Without it, the recent players who have not entered.")


class PlayerFilter(Query):
    q: Line | None = Field(None, description="Words from a name, an email address or an id.")
    cursor: Id | None = None
