"""Everyone who takes cards, so that Stripe's events and the clock reach their orders."""

from typing import Any

from chalicelib.gateways.context import Context
from chalicelib.members.seller import DUES
from chalicelib.payments.seller import Seller
from chalicelib.payments.settle import settle_each
from chalicelib.registrations.orders.seller import ENTRIES

SELLERS: list[Seller[Any]] = [ENTRIES, DUES]


def settle_lapsed_holds(ctx: Context) -> None:
    for seller in SELLERS:
        settle_each(ctx, seller, seller.lapsed_ids(ctx))
