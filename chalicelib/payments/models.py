from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, Self

from chalicelib.core.models import Record, Value
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe.types import DisputeState, RefundState
from chalicelib.outbox.models import Job

Shares = dict[str, Money]  # by the id of what was paid for, such as an entry


class Books(Value):
    """Whose accounts a payment is in: a tournament's, or else a club's own."""

    tournament_id: str | None = None
    club_id: str | None = None


class InPerson(StrEnum):
    CASH = "cash"
    CHECK = "check"


class Placement(StrEnum):
    PLACED = "placed"  # it counts on its entries
    UNDECIDED = "undecided"  # it came with no hold, and awaits a seat or a refund
    RETURNED = "returned"


class Origin(StrEnum):
    DIRECTOR = "director"
    STRIPE = "stripe"  # made in Stripe's dashboard
    CANCELLATION = "cancellation"
    NO_SEAT = "no_seat"
    WITHDRAWAL = "withdrawal"  # by the refund rule
    ADD_ON = "add_on"


class Refund(Value):
    id: str  # also its idempotency key
    origin: Origin
    state: RefundState
    amount: Money
    shares: Shares
    reason: str | None = None
    in_person: InPerson | None = None  # how a card's refund that failed was paid back instead
    returns_fee: bool = False
    refusal: str | None = None  # why Stripe would not make it, in its own words
    stripe_refund: str | None = None  # None until Stripe has it
    created_at: datetime

    @property
    def stands(self) -> bool:
        return self.state is not RefundState.FAILED

    @property
    def is_unsent(self) -> bool:
        return self.state is RefundState.SENDING


class Dispute(Value):
    id: str
    state: DisputeState
    amount: Money
    fee: Money | None = None  # Stripe's


class Payment(Record, Books):
    """Holds its own refunds, so that one version guards against giving back more than came in."""

    format: int = 3

    id: str  # a card's is its Checkout Session's, so that one charge cannot be recorded twice
    order_id: str | None = None
    in_person: InPerson | None = None  # None is by card
    note: str | None = None
    amount: Money
    shares: Shares
    platform_fee: Money
    fee_units: dict[str, int] = {}  # how many times each entry bore the fee
    stripe_fee: Money | None = None  # None until Stripe has said
    is_test: bool = False  # made in Stripe's test mode
    stripe_account: str | None = None
    payment_intent: str | None = None
    paid_at: datetime
    placement: Placement = Placement.PLACED
    refunds: list[Refund] = []
    disputes: list[Dispute] = []

    @classmethod
    def upgrade(cls, item: dict[str, Any]) -> dict[str, Any]:
        return item | {"is_test": item["id"].startswith("cs_test_")}

    @property
    def method(self) -> str:
        return self.in_person or "card"

    @property
    def refunded(self) -> Money:
        amounts = (refund.amount for refund in self.refunds if refund.stands)
        return Money.total(amounts, self.amount.currency)

    @property
    def refunding(self) -> Money:
        """The part of what is refunded that Stripe has yet to take."""
        amounts = (refund.amount for refund in self.refunds if refund.is_unsent)
        return Money.total(amounts, self.amount.currency)

    def refunded_to(self, entry_id: str) -> Money:
        return self._part_of(entry_id, (refund for refund in self.refunds if refund.stands))

    def refunding_to(self, entry_id: str) -> Money:
        """The part of what is refunded to an entry that Stripe has yet to take."""
        return self._part_of(entry_id, (refund for refund in self.refunds if refund.is_unsent))

    def handed_back_to(self, entry_id: str) -> Money:
        """The part of what is refunded to an entry that did not go through Stripe."""
        return self._part_of(entry_id, (r for r in self.refunds if self.in_person or r.in_person))

    def _part_of(self, entry_id: str, refunds: Iterable[Refund]) -> Money:
        parts = (refund.shares[entry_id] for refund in refunds if entry_id in refund.shares)
        return Money.total(parts, self.amount.currency)

    @property
    def left(self) -> Shares:
        """What has not been refunded, for the entries that have any."""
        left = {each: share - self.refunded_to(each) for each, share in self.shares.items()}
        return {each: share for each, share in left.items() if share.minor > 0}

    def in_dispute(self, state: DisputeState) -> Money:
        amounts = (dispute.amount for dispute in self.disputes if dispute.state is state)
        return Money.total(amounts, self.amount.currency)

    @property
    def is_disputed(self) -> bool:
        return any(dispute.state is not DisputeState.WON for dispute in self.disputes)

    @property
    def failed_shares(self) -> Shares:
        """Of refunds that no later one to the same entry, and no lost dispute, has made good."""
        latest = {entry_id: refund for refund in self.refunds for entry_id in refund.shares}
        left = {} if self.in_dispute(DisputeState.LOST) else self.left
        failed = (each for each in left if each in latest and not latest[each].stands)
        return {each: min(left[each], latest[each].shares[each]) for each in failed}

    @property
    def failed_amount(self) -> Money:
        return Money.total(self.failed_shares.values(), self.amount.currency)

    @property
    def has_failed_refund(self) -> bool:
        return bool(self.failed_shares)

    @property
    def is_in_trouble(self) -> bool:
        """Whether a director has to look at it in Stripe."""
        return self.has_failed_refund or bool(self.in_dispute(DisputeState.OPEN))

    @property
    def fee_kept(self) -> Money:
        is_returned = any(refund.returns_fee and refund.stripe_refund for refund in self.refunds)
        return self.platform_fee * (not is_returned)

    @property
    def lacks_stripe_fee(self) -> bool:
        return not self.in_person and self.stripe_fee is None

    @property
    def stripe_fees(self) -> Money:
        """On the charge and on its disputes, as far as Stripe has said."""
        fees = [self.stripe_fee, *(dispute.fee for dispute in self.disputes)]
        return Money.total(filter(None, fees), self.amount.currency)

    @property
    def awaits_stripe(self) -> bool:
        unfinished = (RefundState.SENDING, RefundState.PENDING)
        is_refunding = any(refund.state in unfinished for refund in self.refunds)
        return is_refunding or self.lacks_stripe_fee or bool(self.in_dispute(DisputeState.OPEN))


def in_hand(payments: Iterable[Payment], method: InPerson, currency: Currency) -> Money:
    kept = (each.amount - each.refunded for each in payments if each.in_person is method)
    return Money.total(kept, currency)


class PaymentAt(Books):
    payment_id: str

    @classmethod
    def about(cls, payment: Payment, **more: object) -> Self:
        place = {"tournament_id": payment.tournament_id, "club_id": payment.club_id}
        return cls.model_validate(place | {"payment_id": payment.id} | more)


class ChargeOf(Record, PaymentAt):
    """Leads from the payment intent in a Stripe event back to its payment."""

    format: int = 2


class ReadStripeFee(Job, PaymentAt):
    kind: ClassVar[str] = "read_stripe_fee"


class SyncPayment(Job, PaymentAt):
    """Reads its refunds and disputes from Stripe, and sends any refund that is waiting."""

    kind: ClassVar[str] = "sync_payment"

    format: int = 2
