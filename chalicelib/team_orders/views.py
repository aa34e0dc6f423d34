from datetime import date
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Currency
from chalicelib.gateways.context import Context
from chalicelib.payments.payable import AttemptState
from chalicelib.registrations.models import EntryStatus
from chalicelib.team_orders.invoice import Invoice, TeamStatus
from chalicelib.team_orders.read_invoice import team_path, team_token


class TeamPlayerView(View):
    id: str = Field(description="The entry's, which is also their key among the hall's cards.")
    name: str
    grade: str | None
    section_id: str
    status: EntryStatus
    amount: str = Field(description="Their line on the invoice.")
    amount_paid: str
    owed: str


class TeamPaymentView(View):
    id: str
    method: str
    check_number: str | None
    amount: str


class TeamOrderView(View):
    id: str
    version: int
    token: str | None = Field(description="The coach's key to it.")
    url: str | None = Field(description="The coach's page.")
    tournament_id: str
    status: TeamStatus
    approved: bool
    team: str
    email: str
    coach: str | None
    bill_to: str | None
    po_number: str | None
    invoice_number: int
    due_on: date
    currency: Currency
    total: str = Field(description="`paid` plus `balance`.")
    paid: str = Field(description="Less refunds and lost disputes.")
    balance: str
    checkout_url: str | None
    entries: list[TeamPlayerView]
    payments: list[TeamPaymentView]

    @classmethod
    def of(cls, ctx: Context, invoice: Invoice) -> Self:
        team = invoice.team
        attempts = (order.attempt_in(AttemptState.OPEN) for order in invoice.checkouts)
        return cls.showing(
            team,
            token=team_token(ctx, team.id),
            url=ctx.url(team_path(ctx, team.id)),
            status=invoice.status,
            invoice_number=team.number,
            due_on=invoice.due_on,
            currency=invoice.tournament.currency,
            total=invoice.total.decimal,
            paid=invoice.balance.kept.decimal,
            balance=invoice.balance.owed.decimal,
            checkout_url=next((attempt.url for attempt in attempts if attempt), None),
            entries=[
                TeamPlayerView.showing(
                    line.entry,
                    name=str(line.entry.player.name),
                    grade=line.entry.player.grade,
                    amount=line.amount.decimal,
                    amount_paid=line.balance.paid.decimal,
                    owed=line.balance.owed.decimal,
                )
                for line in invoice.lines
            ],
            payments=[
                TeamPaymentView.showing(
                    payment,
                    check_number=invoice.check_number_of(payment),
                    amount=invoice.part_of(payment).decimal,
                )
                for payment in invoice.payments
            ],
        )

    def without_secrets(self) -> Self:
        return self.but(token=None, url=None, checkout_url=None)


class RecordedPaymentView(TeamPaymentView):
    balance: str = Field(description="The team's, after this payment.")
