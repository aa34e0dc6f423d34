from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from typing import Self

from pydantic import Field

from chalicelib.club_ratings.elo import OccasionKind, RatingStep
from chalicelib.club_ratings.models import CasualGame, CasualResult, RatedPlayerRow, RatingOverride
from chalicelib.clubs.models import Club
from chalicelib.core.models import Listing, View
from chalicelib.players.models import Player

Players = Mapping[str, Player]  # as they are now, by the id that a record has


class RatingTermsView(View):
    enabled: bool
    start: int
    k: int
    provisional_games: int
    starts_from_entry: bool
    since: date | None
    public_viewing: bool
    draft: bool
    version: int = Field(description="The club's.")

    @classmethod
    def of(cls, club: Club) -> Self:
        return cls.showing(club.rating, club)


class ClubRatingView(View):
    rank: int | None = Field(description="Null while the rating is provisional.")
    player_id: str
    name: str
    rating: int
    provisional: bool
    games: int
    change: int = Field(description="In their last tournament, casual game or override.")
    changed_on: date

    @classmethod
    def of(cls, row: RatedPlayerRow, **more: object) -> Self:
        return cls.showing(row, provisional=row.rank is None, **more)


class ClubRatingsView(Listing[ClubRatingView]):
    updating: bool = Field(description="Whether a change is still being worked in.")


class RatingStepView(View):
    kind: OccasionKind
    id: str = Field(description="That of the tournament, the casual game or the override.")
    on: date
    what: str
    games: int
    points: Decimal
    before: int
    after: int

    @classmethod
    def of(cls, step: RatingStep, players: Players) -> Self:
        what = step.name or "Set by a director"
        if step.opponent_id:
            what = f"Casual game with {players[step.opponent_id].name}"
        return cls.showing(step, what=what, points=Decimal(step.halves) / 2)


class RatingHistoryView(ClubRatingView):
    history: list[RatingStepView] = Field(description="Earliest first.")


class RatedEventView(View):
    tournament_id: str
    name: str
    on: date
    games: int
    counts: bool = Field(description="False if an admin has left it out.")
    too_early: bool = Field(description="It was before `since`, and so is not rated in any case.")


class ByDirectorView(View):
    id: str
    on: date
    by: str
    at: datetime
    voided_by: str | None
    voided_at: datetime | None


class CasualGameView(ByDirectorView):
    white_id: str
    white: str
    black_id: str
    black: str
    result: CasualResult

    @classmethod
    def of(cls, game: CasualGame, players: Players) -> Self:
        white, black = players[game.white_id], players[game.black_id]
        names = {"white": str(white.name), "black": str(black.name)}
        return cls.showing(game, white_id=white.id, black_id=black.id, **names)


class RatingOverrideView(ByDirectorView):
    player_id: str
    name: str
    rating: int
    reason: str | None = Field(description="Null once the player is erased.")

    @classmethod
    def of(cls, override: RatingOverride, players: Players) -> Self:
        player = players[override.player_id]
        return cls.showing(override, player_id=player.id, name=str(player.name))


class ExportedClubRating(View):
    history: list[RatingStepView]
    casual_games: list[CasualGameView]
    overrides: list[RatingOverrideView]
