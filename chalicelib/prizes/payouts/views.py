"""The ledger, as its directors see it."""

from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.prizes.models import PaidBy, Payout, PayoutStatus
from chalicelib.prizes.payouts.payout_ledger import Winnings


class PayoutLineView(View):
    """Nothing in it changes once it is written, unless the winner is erased."""

    id: str
    status: PayoutStatus
    name: str | None
    amount: str
    prizes: list[str] = Field(description="What they had won when it was written.")
    undoes: list[str] = Field(description="The ids of the lines that it takes back.")
    paid_by: PaidBy | None
    note: str | None
    at: datetime
    by: str

    @classmethod
    def of(cls, line: Payout) -> Self:
        return cls.showing(line, amount=line.amount.decimal)


class PayoutView(View):
    competitor_id: str = Field(description="It stays the same from their first line on.")
    name: str
    prizes: list[str]
    due: str = Field(description="Less what is deducted.")
    deducted: str | None = Field(description="Their entry fee, where it comes out of the prize.")
    status: PayoutStatus | None = Field(
        description="That of the last line that is not undone, as are `paid_by` to `by`."
    )
    paid: str = Field(description="Less what was returned.")
    balance: str = Field(description="Negative if more was paid than is now due.")
    paid_by: PaidBy | None
    note: str | None
    at: datetime | None
    by: str | None
    lines: list[PayoutLineView] = Field(description="Oldest first.")

    @classmethod
    def of(cls, won: Winnings) -> Self:
        recorded = ("status", "paid_by", "note", "at", "by")
        return cls.showing(
            won,
            due=won.due.decimal,
            deducted=won.deducted.decimal if won.deducted else None,
            paid=won.paid.decimal,
            balance=won.balance.decimal,
            lines=[*map(PayoutLineView.of, won.lines)],
            **{name: getattr(won.latest, name, None) for name in recorded},
        )
