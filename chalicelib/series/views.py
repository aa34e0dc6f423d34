from datetime import date
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.series.models import Frequency, Occurrence
from chalicelib.tournaments.models import Tournament


class SeriesDate(View):
    on: date
    planned_on: date = Field(description="It differs if this date alone has been moved.")
    tournament_id: str | None = Field(description="Null until it has been made.")
    skipped: bool
    cancelled: bool
    completed: bool
    note: str | None = Field(description="Why the last change to the series left it as it was.")

    @classmethod
    def of(cls, day: date, known: Occurrence | None, made: dict[str, Tournament]) -> Self:
        tournament = made.get(known.tournament_id or "") if known else None
        return cls(
            on=tournament.starts_on if tournament else day,
            planned_on=day,
            tournament_id=tournament.id if tournament else None,
            skipped=bool(known and not (tournament or known.dropped)),
            cancelled=bool(tournament and tournament.cancelled),
            completed=bool(tournament and tournament.completed),
            note=known.note if known else None,
        )


class SeriesView(View):
    id: str = Field(description="Also the id of its first tournament.")
    first_on: date = Field(description="The date that it is counted from.")
    frequency: Frequency
    until: date | None
    stopped: bool
    coming: list[SeriesDate]
