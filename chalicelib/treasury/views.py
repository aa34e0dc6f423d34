from collections.abc import Mapping
from datetime import datetime
from typing import Literal, Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe.types import DisputeState, RefundState
from chalicelib.payments.models import InPerson, Origin, Payment, Placement, Refund
from chalicelib.payments.refunds import unsent
from chalicelib.payments.shares import without_dues
from chalicelib.tournaments.models import Tournament
from chalicelib.treasury.ledger import Accounts, Figures
from chalicelib.treasury.models import Cancellation

NO_SEAT = "Paid with no seat"


def _decimals(shares: Mapping[str, Money]) -> dict[str, str]:
    return {entry_id: share.decimal for entry_id, share in shares.items() if share}


class RefundView(View):
    id: str
    amount: str
    shares: dict[str, str] = Field(description="By the id of the entry, or of the dues.")
    status: RefundState
    origin: Origin
    reason: str | None
    in_person: InPerson | None = Field(description="Set if it replaced a card refund that failed.")
    created_at: datetime

    @classmethod
    def of(cls, refund: Refund) -> Self:
        shares = _decimals(refund.shares)
        return cls.showing(refund, amount=refund.amount.decimal, shares=shares, status=refund.state)


class DisputeView(View):
    id: str
    amount: str
    status: DisputeState


class PaymentView(View):
    id: str
    order_id: str | None
    method: Literal["card", "cash", "check"]
    note: str | None
    amount: str
    shares: dict[str, str] = Field(description="By the id of the entry, or of the dues.")
    bought_a_seat: bool = Field(description="If not, it came too late, and is refunded.")
    platform_fee: str = Field(description="Unless it was returned.")
    stripe_fee: str | None = Field(
        description="Stripe's own. Null until it has said, and for cash."
    )
    amount_refunded: str
    refund_failed: str = Field(description="What failed to go back, and is not yet made good.")
    refunds: list[RefundView]
    disputes: list[DisputeView]
    payment_intent: str | None = Field(description="Its id in Stripe.")
    paid_at: datetime

    @classmethod
    def of(cls, payment: Payment) -> Self:
        return cls.showing(
            payment,
            method=str(payment.method),
            amount=payment.amount.decimal,
            shares=_decimals(payment.shares),
            bought_a_seat=payment.placement is Placement.PLACED,
            platform_fee=payment.fee_kept.decimal,
            stripe_fee=None if payment.stripe_fee is None else payment.stripe_fee.decimal,
            amount_refunded=payment.refunded.decimal,
            refund_failed=payment.failed_amount.decimal,
            refunds=[RefundView.of(each) for each in payment.refunds],
            disputes=[
                DisputeView(id=each.id, amount=each.amount.decimal, status=each.state)
                for each in payment.disputes
            ],
        )


class FiguresView(View):
    gross: str = Field(description="What was collected, and the discounts on it.")
    discounts: str
    collected: str = Field(description="Card and cash.")
    card: str
    cash: str = Field(description="With checks.")
    refunds: str
    refunds_waiting: str = Field(description="The part of the refunds that Stripe has yet to take.")
    disputes_lost: str
    platform_fees: str
    net: str = Field(description="Before Stripe's own fees.")
    stripe_fees: str = Field(description="Stripe's own, on payments and disputes.")
    net_after_stripe: str
    net_card: str
    net_cash: str
    outstanding: str = Field(description="Owed by players who are registered or pending payment.")

    @classmethod
    def of(cls, figures: Figures, currency: Currency, /, **more: object) -> Self:
        minors = {name: getattr(figures, name) for name in FiguresView.model_fields}
        amounts = {name: Money(minor=n, currency=currency).decimal for name, n in minors.items()}
        return cls.model_validate(amounts | more)


class SectionFigures(FiguresView):
    section_id: str | None = Field(description="Null for payments that bought no seat.")
    name: str


class AccountsView(FiguresView):
    currency: Currency
    sections: list[SectionFigures]
    stripe_fees_unknown: int = Field(description="Card payments whose fee is not in stripe_fees.")

    @classmethod
    def of_all(cls, accounts: Accounts) -> Self:
        tournament, currency = accounts.tournament, accounts.tournament.currency
        sections = [
            SectionFigures.of(
                figures,
                currency,
                section_id=section_id,
                name=tournament.section_name(section_id) if section_id else NO_SEAT,
            )
            for section_id, figures in accounts.by_section.items()
        ]
        unknown = sum(payment.lacks_stripe_fee for payment in accounts.payments)
        return cls.of(
            accounts.total,
            currency,
            currency=currency,
            sections=sections,
            stripe_fees_unknown=unknown,
        )


class CancellationView(View):
    status: Literal["running", "done"]
    by: str
    at: datetime
    message: str | None
    card_payments: int
    refunded: int = Field(description="Card payments that have been refunded in full.")
    charged_back: int = Field(description="Those that a lost dispute has returned instead.")
    not_refunded: int = Field(description="Those in an open dispute, or whose refund failed.")
    cash_to_return: str = Field(description="With checks. Record each as a refund on its entry.")
    recipients: int | None = Field(description="Null until the refunds are under way.")
    told: int

    @classmethod
    def of(cls, tournament: Tournament, cancellation: Cancellation, paid: list[Payment]) -> Self:
        paid = [each for each in paid if any(without_dues(each, each.shares).values())]
        cards = [each for each in paid if not each.in_person]
        cash = (each.amount - each.refunded for each in paid if each.in_person)
        left = [each for each in cards if without_dues(each, each.left)]
        with_the_club = [each for each in left if not each.in_dispute(DisputeState.LOST)]
        is_done = cancellation.told == cancellation.recipients and not any(map(unsent, cards))
        return cls.showing(
            cancellation,
            status="done" if is_done else "running",
            card_payments=len(cards),
            refunded=sum(not without_dues(c, c.left) and not unsent(c) for c in cards),
            charged_back=len(left) - len(with_the_club),
            not_refunded=sum(each.is_disputed or each.has_failed_refund for each in with_the_club),
            cash_to_return=Money.total(cash, tournament.currency).decimal,
        )
