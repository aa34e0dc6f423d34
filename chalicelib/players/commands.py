"""A player's details as they come in. Forms, the API and rosters all pass through these."""

import re
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field

from chalicelib.core.fields import Day, FederationCode, Line, Note, StateCode, matching
from chalicelib.core.models import Changes, Command
from chalicelib.players.addresses import id_in
from chalicelib.players.grades import read_grade
from chalicelib.players.models import Gender, PlayerDetails, Title
from chalicelib.players.names import parse_name


def _nameable(typed: str) -> str:
    parse_name(typed)
    return typed


def _birth_date(typed: str) -> str:
    try:
        born = date.fromisoformat(typed if len(typed) > 4 else f"{typed}-01-01")
    except ValueError:
        born = None
    if not born or not 1900 <= born.year <= 2100:
        raise ValueError("Enter a real birth date, such as 2015-03-14, or the year alone.")
    return born.isoformat() if len(typed) > 4 else typed


def _phone(typed: str) -> str:
    if not 5 <= len(re.findall(r"\d", typed)) <= 30:
        raise ValueError("Enter a phone number, such as 312 555 0142.")
    return typed


def _or_profile_at(site: str) -> AfterValidator:
    return AfterValidator(lambda typed: id_in(site, typed))


Name = Annotated[Line, AfterValidator(_nameable)]
UscfId = Annotated[
    str, _or_profile_at("uscf"), matching(r"(?!0+$)[0-9]{8}", "A US Chess ID has 8 digits.")
]
FideId = Annotated[
    str, _or_profile_at("fide"), matching(r"[1-9][0-9]{3,9}", "A FIDE ID has 4 to 10 digits.")
]
NwsrsId = Annotated[
    str,
    matching(r"(?i)([a-z0-9]{4}){1,2}", "An NWSRS ID has 8 letters and digits, or the last 4."),
    AfterValidator(str.upper),
]
_USERNAME = matching(r"[A-Za-z0-9_-]{2,50}", "Enter the username alone.")
Username = Annotated[str, _USERNAME]
ChessComName = Annotated[str, _or_profile_at("chesscom"), _USERNAME]
LichessName = Annotated[str, _or_profile_at("lichess"), _USERNAME]
Rating = Annotated[int, Field(ge=1, le=3500)]
Grade = Annotated[str, AfterValidator(read_grade)]
BirthDate = Annotated[str, AfterValidator(_birth_date)]
Phone = Annotated[Line, AfterValidator(_phone)]


class AskedDetails(Command):
    """The details that a section may or may not ask for."""

    # Scripts send ids and grades as numbers too.
    model_config = ConfigDict(coerce_numbers_to_str=True)

    team: Line | None = None
    grade: Grade | None = None
    phone: Phone | None = None
    chesscom_username: ChessComName | None = Field(None, title="Chess.com username")
    lichess_username: LichessName | None = Field(None, title="Lichess username")
    gender: Gender | None = None
    birth_date: BirthDate | None = None

    def details(self, over: PlayerDetails | None = None) -> PlayerDetails:
        """What was given, laid over earlier details if there are any."""
        # Only a stored profile says whose it is.
        given = self.model_fields_set & PlayerDetails.model_fields.keys() - {"profile_id"}
        answers = {name: getattr(self, name) for name in given}
        if "name" in answers:
            # An unchanged name keeps its split, which may have come from two columns.
            typed = answers["name"]
            answers["name"] = over.name if over and str(over.name) == typed else parse_name(typed)
        return over.but(**answers) if over else PlayerDetails.model_validate(answers)


class Identity(AskedDetails):
    """Who a player is, wherever they play."""

    name: Name = Field(title="player's name")
    uscf_id: UscfId | None = Field(None, title="US Chess ID")
    fide_id: FideId | None = Field(None, title="FIDE ID")
    nwsrs_id: NwsrsId | None = Field(None, title="NWSRS ID")
    rating: Rating | None = Field(None, description="A rating that names no federation.")


class NewProfile(Identity):
    chesskid_username: Username | None = Field(None, title="ChessKid username")


class ProfileChanges(NewProfile, Changes):
    pass


class PlayerAnswers(Identity):
    """What players may say of themselves."""

    notes: Note | None = None


class PlayerRecord(PlayerAnswers):
    """What a director may say of a player."""

    title: Title | None = None
    uscf_rating: Rating | None = Field(None, title="US Chess rating")
    uscf_expires_on: Day | None = Field(None, title="end of the US Chess membership")
    state: StateCode | None = None
    fide_federation: FederationCode | None = Field(None, title="FIDE federation")
    fide_rating: Rating | None = Field(None, title="FIDE rating")
    nwsrs_rating: Rating | None = Field(None, title="NWSRS rating")
