from typing import Literal

from pydantic import Field

from chalicelib.core.models import Query


class WhichDates(Query):
    dates: Literal["this", "later"] | None = Field(
        None,
        description="In a series: this date alone, or this and later ones. Left out, it is this "
        "date, and the series' first tournament also passes the change to dates not yet made.",
    )
