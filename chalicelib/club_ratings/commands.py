from typing import Annotated

from pydantic import Field

from chalicelib.club_ratings.elo import FLOOR
from chalicelib.club_ratings.models import CasualResult
from chalicelib.core.fields import Day, Id, LongLine
from chalicelib.core.models import Changes, Command, Query

HIGHEST = 3500


class RatingTermsChanges(Changes):
    enabled: bool
    start: int = Field(ge=FLOOR, le=HIGHEST, title="starting rating")
    k: int = Field(ge=1, le=100, title="K factor", description="The most that one game is worth.")
    provisional_games: int = Field(
        ge=0, le=100, title="number of provisional games", description="K is doubled in these."
    )
    starts_from_entry: bool = Field(
        description="Whether a player starts from the rating in their first tournament, if any."
    )
    since: Day | None = Field(title="first day", description="Earlier tournaments do not count.")
    public_viewing: bool = Field(description="Otherwise it takes a role in the club to see it.")
    draft: bool = Field(description="Only admins see a draft, and it seeds no section.")


class CountEvent(Command):
    counts: bool


class NewCasualGame(Command):
    white_id: Id = Field(title="player with White")
    black_id: Id = Field(title="player with Black")
    result: CasualResult
    on: Day | None = Field(None, title="date", description="Null is today.")


class NewRatingOverride(Command):
    player_id: Id = Field(title="player")
    rating: int = Field(ge=FLOOR, le=HIGHEST)
    reason: LongLine = Field(description="For directors only.")
    on: Day | None = Field(None, title="date", description="Null is today.")


class RatingSearch(Query):
    q: Annotated[str, Field(max_length=120)] | None = Field(None, title="search")


class RatingPaging(RatingSearch):
    cursor: int | None = Field(None, ge=0, le=1_000_000)


class RecordPaging(Query):
    cursor: Id | None = None
