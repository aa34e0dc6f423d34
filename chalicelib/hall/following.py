"""Finding players by name, and following some, or a school, across the sections."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from chalicelib.core.fields import Line
from chalicelib.core.models import Query
from chalicelib.hall import lists
from chalicelib.hall.read_hall import Hall
from chalicelib.hall.rows import PlayerCard
from chalicelib.players.spelling import fold, has_words

MOST_FOUND = 30
MOST_FOLLOWED = 40
MOST_OF_A_TEAM = 200

PlayerKey = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,80}$")]


def _split(typed: object) -> object:
    return [key for key in typed.split(",") if key] if isinstance(typed, str) else typed or []


class Whom(Query):
    players: Annotated[
        list[PlayerKey],
        BeforeValidator(_split),
        Field(max_length=MOST_FOLLOWED, description="Their keys, with commas between."),
        AfterValidator(lambda keys: list(dict.fromkeys(keys))),
    ] = []
    team: Line | None = Field(None, description="A team or school, if the tournament shows them.")


class NameSearch(Query):
    q: Line | None = Field(None, description="Parts of a name, or of a team's, in any order.")


class NamesFound(NamedTuple):
    cards: list[PlayerCard]
    total: int
    teams: list[str]


def find_players(hall: Hall, typed: str | None) -> NamesFound:
    """Those whom the name alone finds come before those of a team that it finds."""
    names = hall.rows(lists.NAMES) if typed else []
    found = [row for row in names if has_words(typed, row.name, row.team)]
    found.sort(key=lambda row: not has_words(typed, row.name))
    teams = {fold(row.team): row.team for row in found if row.team and has_words(typed, row.team)}
    cards = hall.cards(row.key for row in found[:MOST_FOUND])
    return NamesFound([*cards.values()], len(found), sorted(teams.values())[:MOST_FOUND])


def cards_of(hall: Hall, whom: Whom) -> list[PlayerCard]:
    """The players in the order that they were named, and then the team's by name."""
    names = hall.rows(lists.NAMES) if whom.team else []
    of_team = [row.key for row in names if row.team and fold(row.team) == fold(whom.team)]
    return [*hall.cards([*whom.players, *of_team[:MOST_OF_A_TEAM]]).values()]
