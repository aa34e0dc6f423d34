"""How long seats are held for an order that is being paid for. No I/O."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from chalicelib.core.money import Money
from chalicelib.registrations.billing import line_for
from chalicelib.registrations.models import Entry, Order, OrderStatus
from chalicelib.tournaments.fees.refund_offers import promised_by
from chalicelib.tournaments.models import Tournament

HOLD_TIME = timedelta(minutes=30)


def held_order(
    tournament: Tournament, entries: Sequence[Entry], *, order_id: str, email: str, now: datetime
) -> Order:
    lines = [line_for(tournament, entry) for entry in entries]
    return Order(
        id=order_id,
        tournament_id=tournament.id,
        email=email,
        status=OrderStatus.PENDING_PAYMENT,
        lines=lines,
        promo_id=next((e.promo.id for e in entries if e.promo and e.is_unconfirmed), None),
        currency=tournament.currency,
        agreed_total=Money.total((line.price for line in lines), tournament.currency),
        refund_promises=promised_by(tournament, now),
        placed_at=now,
        held_since=now,
        held_until=now + HOLD_TIME,
    )


def held_for(entry: Entry, order_id: str) -> Entry:
    return entry.but(held_by=order_id, order_ids=[*entry.order_ids, order_id])


LONGEST_HOLD = timedelta(minutes=60)  # in all, however often it is taken over
