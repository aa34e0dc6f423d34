from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field

from chalicelib.core.fields import Amount, Line, Moment
from chalicelib.core.models import Changes, Command
from chalicelib.core.numbers import Number
from chalicelib.tournaments.commands import one_per_line
from chalicelib.tournaments.fees.terms import MOST_EACH
from chalicelib.tournaments.models import MOST_ENTRIES


class NewAddOn(Command):
    name: Line = Field(title="add-on's name")
    amount: Amount | None = Field(None, title="price", description="Needed, but for a donation.")
    donation: bool = Field(False, description="The payer chooses the amount.")
    choices: Annotated[list[Line], BeforeValidator(one_per_line)] = Field(
        [], max_length=30, description="Such as sizes. The payer picks one."
    )
    limit: int | None = Field(None, ge=1, le=MOST_ENTRIES, description="How many there are in all.")
    most_each: int = Field(1, ge=1, le=MOST_EACH, title="most for each player")


class AddOnChanges(NewAddOn, Changes):
    pass


class FeeRuleChanges(Changes):
    sibling_percent_off: Number | None = Field(
        None, ge=Decimal("0.01"), le=100, decimal_places=2, title="percentage"
    )
    sibling_amount_off: Amount | None = Field(
        None, title="amount", description="Giving either of the two replaces the other."
    )
    refunds: bool = Field(False, description="A withdrawal refunds the card by itself.")
    refund_fee: Amount | None = Field(None, title="amount kept", description="What the club keeps.")
    refunds_until: Moment | None = Field(
        None, title="end", description="Null is the start of play."
    )
