from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, Field

from chalicelib.core.fields import Amount, LongLine, Moment, matching
from chalicelib.core.models import Changes, Command
from chalicelib.core.numbers import Number
from chalicelib.tournaments.models import MOST_ENTRIES

Code = Annotated[
    str,
    matching("[A-Za-z0-9_-]{1,40}", "A code has up to 40 letters, digits, dashes and underscores."),
    AfterValidator(str.upper),
]


class NewPromoCode(Command):
    code: Code
    percent_off: Number | None = Field(
        None, ge=Decimal("0.01"), le=100, decimal_places=2, title="percentage"
    )
    amount_off: Amount | None = None
    note: LongLine | None = Field(None, description="Players never see it.")
    limit: int | None = Field(None, ge=1, le=MOST_ENTRIES)
    available_from: Moment | None = Field(None, title="start")
    available_until: Moment | None = Field(None, title="end")
    active: bool = True


class PromoCodeChanges(NewPromoCode, Changes):
    pass
