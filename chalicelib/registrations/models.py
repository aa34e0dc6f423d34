from datetime import datetime
from enum import StrEnum

from chalicelib.core.models import Record, Value
from chalicelib.core.money import Currency, Money
from chalicelib.history.deeds import HistoryRecord
from chalicelib.members.models import DuesLine
from chalicelib.payments.models import Books
from chalicelib.payments.payable import AttemptState, Payable
from chalicelib.players.identity import identities
from chalicelib.players.models import Appearance, PlayerDetails
from chalicelib.tournaments.fees.terms import Reduction, RefundPromise

MOST_LINES = 10


class EntryStatus(StrEnum):
    REGISTERED = "registered"
    PENDING_PAYMENT = "pending_payment"
    WAITLISTED = "waitlisted"
    WITHDRAWN = "withdrawn"
    NO_SHOW = "no_show"
    # These two are listed nowhere. They are kept for money that has come, or still may.
    ABANDONED = "abandoned"
    DELETED = "deleted"

    @property
    def label(self) -> str:
        return "No-show" if self is EntryStatus.NO_SHOW else self.replace("_", " ").capitalize()

    @property
    def is_listed(self) -> bool:
        return self not in (EntryStatus.ABANDONED, EntryStatus.DELETED)


class ByeKind(StrEnum):
    HALF = "half"
    ZERO = "zero"


class MissedRounds(StrEnum):
    """What a re-entry scores for the rounds before it."""

    NOTHING = "nothing"
    HALF_BYES = "half_byes"
    FIRST_ENTRY = "first_entry"  # what the first entry scored in each


class Bye(Value):
    round: int
    kind: ByeKind

    def __str__(self) -> str:
        return f"Round {self.round} ({'½' if self.kind is ByeKind.HALF else '0'})"


class AppliedCode(Value):
    id: str
    code: str  # as it was named at the time
    discount: Money


class SiblingDiscount(Value):
    terms: Reduction  # as they were at the time
    off: Money


class BoughtAddOn(Value):
    id: str  # the add-on's
    name: str
    choice: str | None = None
    quantity: int = 1
    price: Money  # of them all
    is_donation: bool = False

    def __str__(self) -> str:
        times = f"{self.quantity} × " if self.quantity > 1 else ""
        return f"{times}{self.name}" + (f" ({self.choice})" if self.choice else "")


class Amendment(Value):
    """More rounds, or another section, that an entry will have once it has been paid for."""

    section_id: str
    rounds: list[int]
    payment_option_id: str | None = None
    payment_type: str | None = None
    pay_at_venue: bool = False
    prize_deduction: Money | None = None
    units: int  # how many times the option's price is asked
    credit: Money  # what is taken off that
    price: Money


class Entry(Record):
    """One player in one section. For what it has paid and owes, ask `balance_of`."""

    format: int = 2
    id: str
    tournament_id: str
    section_id: str
    player: PlayerDetails
    email: str | None = None
    account_id: str | None = None  # whose history it is in
    player_id: str | None = None  # the club's player, linked shortly after registering
    chosen_player_id: str | None = None  # whom a director said that it is
    other_than: list[str] = []  # the players whom a director said that it is not
    answers: dict[str, str] = {}  # by custom field id
    rounds: list[int] = []  # where entry is by the round
    byes: list[Bye] = []
    last_round: int | None = None  # they withdraw after it
    own_last_round: int | None = None  # the one that they chose themselves, and so may take back
    house_player: bool = False  # plays only to make the number even
    fixed_board: int | None = None
    apart_from: list[str] = []  # the entries that they should not meet

    status: EntryStatus
    created_at: datetime  # also its place on a waitlist
    registered_at: datetime | None = None
    over_capacity: bool = False  # a director admitted them to a full section
    re_entry_of: str | None = None
    re_entered_as: str | None = None  # its latest re-entry, which may not have been paid for
    replaced: bool = False  # it was withdrawn to make way for that
    missed_rounds: MissedRounds = MissedRounds.NOTHING
    roster_id: str | None = None  # the imported list that it came from, whatever the version
    checked_in_at: datetime | None = None
    missed_check_in: bool = False  # closing the desk made them a no-show
    has_played: bool = False  # set with their first game; from then on they cannot be deleted

    order_ids: list[str] = []
    held_by: str | None = None  # the order that is waiting to be paid or accepted
    amendment: Amendment | None = None
    payment_option_id: str | None = None
    payment_type: str | None = None  # the payment option's description at the time
    pay_at_venue: bool = False
    prize_deduction: Money | None = None  # its fee takes this off any cash prize
    accepted_fee_id: str | None = None  # one that a director gave them, or agreed is theirs
    membership_unproven: bool = False  # so a director should check any members' fee
    price: Money | None = None  # before any discount; None where no fee was chosen
    waived: Money | None = None  # what it was worth, with no fee, when its player first bought more
    promo: AppliedCode | None = None
    sibling: SiblingDiscount | None = None
    add_ons: list[BoughtAddOn] = []
    payment_ids: list[str] = []
    refund_promises: list[RefundPromise] = []  # those of the orders that paid for it
    amount_paid: Money
    amount_refunded: Money | None = None
    amount_refunding: Money | None = None  # the part of that which Stripe has yet to take
    amount_charged_back: Money | None = None
    repayable: Money | None = None  # the part of what went back that no longer counts as paid
    disputed: bool = False

    @property
    def has_seat(self) -> bool:
        """A no-show keeps theirs, so that closing the check-in desk can always be undone."""
        seated = (EntryStatus.REGISTERED, EntryStatus.PENDING_PAYMENT, EntryStatus.NO_SHOW)
        return self.status in seated or self.has_offer

    @property
    def has_offer(self) -> bool:
        return self.status is EntryStatus.WAITLISTED and self.held_by is not None

    @property
    def known_player_id(self) -> str | None:
        """Until it is linked, whom a director said that it is."""
        return self.player_id or self.chosen_player_id

    def sits_out(self, round_number: int) -> bool:
        return (
            any(bye.round == round_number for bye in self.byes)
            or round_number not in (self.rounds or [round_number])
            or round_number > (self.last_round or round_number)
        )

    @property
    def is_in_line(self) -> bool:
        return self.status is EntryStatus.WAITLISTED and not self.has_offer

    @property
    def is_active(self) -> bool:
        return self.has_seat or self.status is EntryStatus.WAITLISTED

    @property
    def is_unconfirmed(self) -> bool:
        return self.status in (EntryStatus.PENDING_PAYMENT, EntryStatus.WAITLISTED)

    @property
    def section_ids(self) -> set[str]:
        return {self.section_id, (self.amendment or self).section_id}

    @property
    def appearance(self) -> Appearance:
        return Appearance(tournament_id=self.tournament_id, entry_id=self.id)

    @property
    def identities(self) -> list[str]:
        return identities(self.player, self.email)

    @property
    def units(self) -> int:
        """How many times a payment option's price it costs."""
        return len(self.rounds) or 1

    @property
    def nothing(self) -> Money:
        return Money.zero(self.amount_paid.currency)

    @property
    def redeemed(self) -> AppliedCode | None:
        """Whoever leaves before they were ever registered gives their code's use back."""
        kept = self.registered_at is not None and self.status is EntryStatus.WITHDRAWN
        return self.promo if self.is_active or kept else None

    @property
    def discount(self) -> Money:
        return self.sibling_off + (self.promo.discount if self.promo else self.nothing)

    @property
    def sibling_off(self) -> Money:
        return self.sibling.off if self.sibling else self.nothing

    @property
    def granted(self) -> Money:
        """The discount, without that of a code whose use has been given back."""
        return self.discount if self.redeemed else self.sibling_off

    @property
    def net_fee(self) -> Money:
        return max((self.price or self.nothing) - self.discount, self.nothing)

    @property
    def holds_add_ons(self) -> bool:
        """Someone who has re-entered still wants their lunch."""
        return self.is_active or (self.replaced and self.status is EntryStatus.WITHDRAWN)

    @property
    def add_ons_price(self) -> Money:
        return sum((each.price for each in self.add_ons), self.nothing)

    @property
    def cost(self) -> Money:
        """Its fee and its add-ons, before any discount."""
        return (self.price or self.nothing) + self.add_ons_price

    @property
    def returned(self) -> Money:
        return (self.amount_refunded or self.nothing) + (self.amount_charged_back or self.nothing)

    @property
    def forgiven(self) -> Money:
        """What went back and still counts as paid, since a refund makes nobody owe again."""
        return max(self.returned - (self.repayable or self.nothing), self.nothing)

    @property
    def covered(self) -> Money:
        """All that counts toward its price."""
        return self.discount + self.amount_paid - self.returned + self.forgiven

    @property
    def unpaid(self) -> Money:
        """For pricing. Whether anyone owes it depends on their status and the tournament's."""
        return max(self.cost - self.covered, self.nothing)

    @property
    def overpaid(self) -> Money:
        return max(self.covered - self.cost, self.nothing)


class Guard(Record):
    """Says which entry last claimed an identity in a section. That entry decides."""

    tournament_id: str
    section_id: str
    identity: str
    entry_id: str


class LineKind(StrEnum):
    ENTRY = "entry"
    ROUNDS = "rounds"
    SECTION = "section"
    BALANCE = "balance"


class Line(Value):
    """Something bought for an entry, at a frozen price."""

    entry_id: str
    kind: LineKind
    section_id: str
    description: str
    price: Money  # what the card is charged
    fee_units: int  # how many times the platform's fee is due


class OrderStatus(StrEnum):
    PENDING_PAYMENT = "pending_payment"
    REGISTERED = "registered"
    WAITLISTED = "waitlisted"
    EXPIRED = "expired"
    CANCELLED = "cancelled"
    REPLACED = "replaced"
    REFUNDED = "refunded"


class Awaited(StrEnum):
    """What a team's order needs before it can be paid for, or registered."""

    ENTRIES = "entries"  # not all of them are held yet
    APPROVAL = "approval"


class Order(Payable):
    """One payer's purchase. While it is pending payment, it holds its entries' seats."""

    format: int = 2

    tournament_id: str
    account_id: str | None = None
    status: OrderStatus
    lines: list[Line]
    dues: list[DuesLine] = []
    waiting_ids: list[str] = []  # its entries that went on a waitlist, and so have no line
    is_offer: bool = False  # of a seat, to the first on a waitlist
    team_order_id: str | None = None  # it may then have 100 lines: see orders/long_orders.py
    awaits: Awaited | None = None
    promo_id: str | None = None
    currency: Currency
    agreed_total: Money  # no other is charged
    refund_promises: list[RefundPromise] = []  # the rule when it was placed, and when it was paid
    placed_at: datetime
    held_since: datetime | None = None  # a takeover inherits it
    request_hash: str | None = None  # tells a repeated request from a reused idempotency key

    @property
    def books(self) -> Books:
        return Books(tournament_id=self.tournament_id)

    @property
    def charges(self) -> list[tuple[str, Money]]:
        charges = [(line.description, line.price) for line in self.lines]
        return [each for each in [*charges, *(d.charge for d in self.dues_bought)] if each[1]]

    @property
    def is_agreed(self) -> bool:
        return self.total == self.agreed_total and not self.awaits

    @property
    def total(self) -> Money:
        return Money.total(self.shares.values(), self.currency)

    @property
    def shares(self) -> dict[str, Money]:
        dues = {each.id: each.plan.price for each in self.dues_bought}
        return {line.entry_id: line.price for line in self.lines} | dues

    @property
    def dues_bought(self) -> list[DuesLine]:
        """Dues leave the order with the last of their players."""
        entry_ids = {line.entry_id for line in self.lines}
        return [each for each in self.dues if not entry_ids.isdisjoint(each.entry_ids)]

    @property
    def fee_units(self) -> dict[str, int]:
        dues = {each.id: 1 for each in self.dues_bought if each.plan.price}
        return {line.entry_id: line.fee_units for line in self.lines if line.price} | dues

    @property
    def is_held(self) -> bool:
        return self.status is OrderStatus.PENDING_PAYMENT

    @property
    def has_been_seated_or_paid(self) -> bool:
        paid = any(attempt.state is AttemptState.PAID for attempt in self.attempts)
        return paid or self.status is OrderStatus.REGISTERED or bool(self.waiting_ids)

    @property
    def is_for_new_entries(self) -> bool:
        return all(line.kind is LineKind.ENTRY for line in self.lines)


class Hold(Record):
    """Lists a pending order under its tournament, by deadline."""

    order_id: str
    section_ids: list[str]
    promo_id: str | None = None
    until: datetime


class CheckInDesk(Record):
    """A tournament's check-in desk."""

    format: int = 2
    tournament_id: str
    closed_at: datetime | None = None
    round: int = 1  # a weekly event checks in again for each
    opened_at: datetime | None = None  # for that round, if it is not the first

    def is_missing(self, entry: Entry, round_number: int) -> bool:
        """From a later round's check-in. Those who miss the first are no-shows instead."""
        if not self.opened_at or round_number != self.round:
            return False
        return not entry.checked_in_at or entry.checked_in_at < self.opened_at


class Team(Record):
    """A name to suggest, kept apart so that a form need not read every entry."""

    name: str


class AccountEntry(Record):
    """Lists an entry in an account's history, or under its email address."""

    tournament_id: str
    entry_id: str


class Activity(HistoryRecord):
    tournament_id: str
    subject_id: str  # an entry or an order
    by: str | None = None  # None for a guest, and for Clubknight itself
    by_account_id: str | None = None


class Checkouts(Record):
    """The orders that one network has lately begun to pay for in a tournament."""

    order_ids: list[str] = []
