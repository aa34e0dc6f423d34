from datetime import datetime

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.results.boards import Outcome
from chalicelib.tournaments.formats import RatingBody


class ObstacleView(View):
    code: str = Field(description="Its kind, such as missing_id or missing_result.")
    message: str
    url: str = Field(description="The page on which to deal with it.")


class ReportedSectionView(View):
    name: str
    players: int
    games: int = Field(description="Those that will be rated.")


class FilingView(View):
    event_ids: list[str]
    urls: list[str] = Field(description="The official crosstables.")
    recorded_at: datetime
    out_of_date: bool = Field(description="A game or an ID has been corrected since.")


class RatingReportView(View):
    format: RatingBody
    blockers: list[ObstacleView]
    warnings: list[ObstacleView]
    sections: list[ReportedSectionView]
    download_out_of_date: bool = Field(
        description="It is not sent yet, and was corrected after it was last downloaded."
    )
    sent: FilingView | None


class ExtraGameView(View):
    id: str
    section_id: str
    white_entry_id: str
    white: str
    black_entry_id: str
    black: str
    result: Outcome
