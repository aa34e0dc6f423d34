"""What checkout and `settle` need from whoever sells something. List each in `jobs/sellers.py`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.payments.models import Payment
from chalicelib.payments.payable import Payable

Sold = TypeVar("Sold", bound=Payable)


class Seller(ABC, Generic[Sold]):
    """`fulfil`, `release` and `take_stray` commit nothing. Each saves the order, revised."""

    @abstractmethod
    def find(self, ctx: Context, order_id: str) -> Sold | None: ...

    def get(self, ctx: Context, order_id: str) -> Sold:
        if order := self.find(ctx, order_id):
            return order
        raise NotFound("order")

    @abstractmethod
    def save(self, order: Sold) -> Action: ...

    @abstractmethod
    def lapsed_ids(self, ctx: Context) -> Iterable[str]:
        """The orders whose time to pay may have run out."""

    @abstractmethod
    def payee(self, ctx: Context, order: Sold) -> str:
        """The club to be paid. Asked before each attempt, which it may refuse."""

    @abstractmethod
    def return_url(self, ctx: Context, order: Sold) -> str: ...

    @abstractmethod
    def fulfil(self, ctx: Context, order: Sold, payment: Payment) -> list[Action]:
        """Hands over what was bought, in the transaction that records the payment."""

    @abstractmethod
    def release(self, ctx: Context, order: Sold) -> list[Action]:
        """Ends an order that has lapsed, and can no longer be paid."""

    @abstractmethod
    def take_stray(self, ctx: Context, order: Sold, payment: Payment) -> list[Action]:
        """For money that came too late or in another amount. It is recorded as undecided."""

    def follow_up(self, ctx: Context, order: Sold) -> None:
        """Gets ahead of a job that `fulfil` posted. It may never run, so nothing rests on it."""

    def close_unseen(self, ctx: Context, order: Sold) -> list[Action]:
        """For when Stripe will no longer say whether a session was paid."""
        return []
