"""The registration form's state between presses, and the total that it showed."""

from decimal import Decimal
from typing import Any

from chalicelib.core.decoding import decode
from chalicelib.core.fields import Amount, Id, Line
from chalicelib.core.ids import digest
from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AskPrice, Choices, PricedEntry
from chalicelib.registrations.models import MOST_LINES
from chalicelib.registrations.orders.quote import Quote, quote

Values = dict[str, Any]


class Shown(Query):
    """What the form says that it showed, so that no other total can be charged."""

    prices: dict[Id, Amount] = {}  # by payment option, or by section where there was no choice
    quoted_for: Id | None = None
    quoted_total: Amount | None = None
    action: Line | None = None
    worked_out: bool = False  # the form's own figures do not add up to the total

    def total_for(self, asked: AskPrice) -> Decimal | None:
        """None if they have yet to see it: a code has been typed, changed or cleared since."""
        if self.worked_out:
            return self.quoted_total
        if asked.promo_code or self.quoted_for:
            return self.quoted_total if self.quoted_for == fingerprint(asked) else None
        prices = (
            self.prices.get(each.payment_option_id or each.section_id, Decimal(0))
            * (len(each.rounds) or 1)
            for each in asked.entries
        )
        return sum(prices, Decimal(0))


def quote_for(ctx: Context, tournament_id: str, values: Values) -> Quote:
    payer = str(values.get("email") or "").strip().lower()
    return quote(ctx, tournament_id, price_asked(values), payer)


def fingerprint(asked: AskPrice) -> str:
    return digest(asked.model_dump_json())[:32]


def players_in(values: Values) -> list[Values]:
    found = values.get("entries")
    return (
        [each for each in found if isinstance(each, dict)][:MOST_LINES]
        if isinstance(found, list)
        else []
    )


def price_asked(values: Values) -> AskPrice:
    fields = (PricedEntry if values.get("worked_out") else Choices).model_fields
    choices = [{name: each[name] for name in fields if name in each} for each in players_in(values)]
    return decode(AskPrice, {"entries": choices, "promo_code": values.get("promo_code")})
