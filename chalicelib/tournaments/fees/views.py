from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.clock import in_zone
from chalicelib.core.models import View
from chalicelib.tournaments.fees.terms import AddOn, Reduction
from chalicelib.tournaments.models import Tournament


class AddOnView(View):
    id: str
    name: str
    amount: str | None = Field(description="Null for a donation.")
    donation: bool
    choices: list[str]
    limit: int | None
    most_each: int

    @classmethod
    def of(cls, add_on: AddOn) -> Self:
        price = add_on.price
        return cls.showing(
            add_on, amount=None if price is None else price.decimal, donation=price is None
        )


class FeeRulesView(View):
    sibling_percent_off: str | None
    sibling_amount_off: str | None
    refunds: bool
    refund_fee: str | None
    refunds_until: datetime | None

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        sibling, rule = tournament.sibling_discount or Reduction(), tournament.refund_rule
        return cls(
            sibling_percent_off=sibling.percent,
            sibling_amount_off=sibling.amount_off.decimal if sibling.amount_off else None,
            refunds=rule is not None,
            refund_fee=rule.fee.decimal if rule else None,
            refunds_until=in_zone(rule.until if rule else None, tournament.zone),
        )
