from datetime import date

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.series.models import Frequency


class SeriesDate(View):
    on: date
    tournament_id: str | None = Field(description="Null until it has been made.")
    skipped: bool
    cancelled: bool


class SeriesView(View):
    id: str = Field(description="Also the id of the tournament that is its template.")
    frequency: Frequency
    until: date | None
    stopped: bool
    coming: list[SeriesDate]
