"""A leaderboard as players see it. Points are decimal strings, rounded to two places."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.seasons.leaderboard import Columns, SeasonStanding, Unranked
from chalicelib.seasons.points.decimals import ZERO, rounded
from chalicelib.seasons.views import CountedEventView, OutsideBonusView


class Breakdown(View):
    manual: Decimal = Field(description="Σ of the manual fields and the Extra bonus.")
    automatic: Decimal = Field(description="Σ of the rules.")
    outside: Decimal = Field(description="Σ of the bonuses outside tournaments.")
    total: Decimal = Field(description="ΣΣ")
    by_column: dict[str, Decimal] = Field(
        description="By column id. One that is empty is left out."
    )

    @classmethod
    def of(cls, columns: Columns, bonuses: Mapping[str, Decimal]) -> Self:
        sums = {
            group: sum((bonuses.get(column.id, ZERO) for column in in_group), ZERO)
            for group, in_group in columns
        }
        return cls(
            **{group: rounded(total) for group, total in sums.items()},
            total=rounded(sum(sums.values(), ZERO)),
            by_column={column_id: rounded(value) for column_id, value in bonuses.items()},
        )


class LeaderboardRow(View):
    rank: int | None
    movement: int | None = Field(description="Places gained since before the last event.")
    unranked: Unranked | None = Field(description="Why there is no rank.")
    player_id: str
    name: str
    played: int
    base: Decimal
    bonuses: Breakdown
    points: Decimal

    @classmethod
    def of(cls, columns: Columns, row: SeasonStanding) -> Self:
        return cls.showing(
            row,
            movement=row.previous_rank - row.rank if row.rank and row.previous_rank else None,
            base=rounded(row.points - Fraction(sum(row.bonuses.values()))),
            bonuses=Breakdown.of(columns, row.bonuses),
            points=rounded(row.points),
        )


class Progress(View):
    player_id: str
    name: str
    points: list[Decimal] = Field(description="After each of the events.")


class LeaderboardView(View):
    updating: bool = Field(description="Whether a change is still being worked in.")
    events: list[CountedEventView] = Field(description="The completed ones, earliest first.")
    results_that_count: int | None = Field(description="Null is all of them.")
    columns: Columns
    leaders: list[Progress]
    items: list[LeaderboardRow]
    next: str | None = Field(description="Pass as ?cursor= to get the next page.")


class EventResultView(View):
    tournament_id: str
    name: str
    held_on: date
    place: int | None = Field(description="Null for a bonus without a result.")
    score: Decimal | None
    counted: bool = Field(description="Manual bonuses and attendance count even if not.")
    attendance: Decimal = Field(description="The part of the automatic bonuses that is for it.")
    base: Decimal
    bonuses: Breakdown
    total: Decimal = Field(description="Base points and bonuses, counted or not.")


class PlayerSeason(View):
    player_id: str
    name: str
    rank: int | None
    points: Decimal
    columns: Columns
    results_that_count: int | None = Field(description="Null is all of them.")
    events: list[EventResultView]
    outside: list[OutsideBonusView]
    outside_total: Decimal
