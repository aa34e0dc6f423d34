"""What has happened here that other packages, or later work, act on."""

from datetime import datetime
from typing import ClassVar

from chalicelib.core.models import Actor
from chalicelib.core.money import Money
from chalicelib.outbox.models import Job


class EntriesRegistered(Job):
    kind: ClassVar[str] = "entries_registered"

    format: int = 2
    tournament_id: str
    entry_ids: list[str]
    order_id: str | None = None
    confirm_to: str | None = None
    has_dues: bool = False  # its order also bought memberships


class EntriesWaitlisted(Job):
    kind: ClassVar[str] = "entries_waitlisted"

    tournament_id: str
    entry_ids: list[str]
    order_id: str


class SeatOffered(Job):
    kind: ClassVar[str] = "seat_offered"

    order_id: str


class PurchaseMade(Job):
    """More rounds, another section or a balance, for a player who was already registered."""

    kind: ClassVar[str] = "purchase_made"

    order_id: str


class EntriesEdited(Job):
    kind: ClassVar[str] = "entries_edited"

    format: int = 2
    tournament_id: str
    entry_ids: list[str]
    has_other_ids: bool = False  # its IDs or its name changed, so it may be another player's


class ByesChanged(Job):
    """By a director, who may also give or take a bye for a round that is paired already."""

    kind: ClassVar[str] = "byes_changed"

    tournament_id: str
    entry_id: str
    rounds: list[int]
    by: Actor


class PlayerWithdrew(Job):
    kind: ClassVar[str] = "player_withdrew"

    format: int = 2
    tournament_id: str
    entry_id: str
    entry_version: int
    by_director: bool = False
    refund: Money | None = None  # by the refund rule


class RefundByRule(Job):
    kind: ClassVar[str] = "refund_by_rule"

    tournament_id: str
    entry_id: str
    keep: Money  # what the club is left with, so that a second run finds nothing to refund
    at: datetime


class PlayerChangedEntry(Job):
    kind: ClassVar[str] = "player_changed_entry"

    tournament_id: str
    entry_id: str
    entry_version: int


class OfferEnded(Job):
    """It lapsed, or was declined."""

    kind: ClassVar[str] = "offer_ended"

    order_id: str


class TeamHoldEnded(Job):
    """A team's order has been paid, put on its invoice or given up."""

    kind: ClassVar[str] = "team_hold_ended"

    order_id: str


class ApplyDesk(Job):
    kind: ClassVar[str] = "apply_desk"

    tournament_id: str


class RenameTeams(Job):
    kind: ClassVar[str] = "rename_teams"

    tournament_id: str
    names: list[str]
    to: str | None


class MoneyWithoutHold(Job):
    kind: ClassVar[str] = "money_without_hold"

    order_id: str
    payment_id: str


class PaymentReturned(Job):
    kind: ClassVar[str] = "payment_returned"

    order_id: str
    payment_id: str


class HoldFreedUnseen(Job):
    """The club cut our access to Stripe, so a seat was freed without knowing if it was paid."""

    kind: ClassVar[str] = "hold_freed_unseen"

    order_id: str
