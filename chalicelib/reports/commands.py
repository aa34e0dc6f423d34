from typing import Literal

from pydantic import ConfigDict, Field

from chalicelib.core.fields import Id, LongLine
from chalicelib.core.models import Command, Query
from chalicelib.tournaments.formats import RatingBody


class WhichReport(Query):
    format: RatingBody = RatingBody.USCHESS


class RecordEventId(Command):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    format: RatingBody = RatingBody.USCHESS
    event_id: LongLine = Field(
        title="event's ID",
        description="Or its crosstable's address, which is all that NWSRS has. "
        "Several have commas between them.",
    )
    correction_sent: bool = Field(False, description="They have had every correction so far.")


class NewExtraGame(Command):
    white_entry_id: Id = Field(title="player with White")
    black_entry_id: Id = Field(title="player with Black")
    result: Literal["1-0", "1/2-1/2", "0-1"]
    section_id: Id | None = Field(
        None, description="Whose federations and time control it has. Null is White's."
    )
