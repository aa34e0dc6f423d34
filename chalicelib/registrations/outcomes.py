"""The writes for each way in which an order can end."""

from collections.abc import Mapping

from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.outbox.post import post_job
from chalicelib.registrations import store
from chalicelib.registrations.activity import note
from chalicelib.registrations.drafting import seats_of
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.models import EntryStatus, Order, OrderStatus
from chalicelib.tournaments.store import count_seats


def announce(ctx: Context, order: Order) -> Action:
    job = EntriesRegistered(
        tournament_id=order.tournament_id,
        entry_ids=[line.entry_id for line in order.lines],
        order_id=order.id,
        confirm_to=order.email,
    )
    return post_job(ctx, job)


def registering(ctx: Context, order: Order, paid: Mapping[str, Money]) -> list[Action]:
    """Registers an order whose seats are already counted."""
    entries = [
        entry.revised(status=EntryStatus.REGISTERED, amount_paid=entry.amount_paid + paid[entry.id])
        for entry in store.entries_of(ctx.table, order)
    ]
    return [
        store.save_order(order.revised(status=OrderStatus.REGISTERED)),
        *map(store.save_entry, entries),
        store.unlist_hold(order),
        announce(ctx, order),
    ]


def ending_hold(ctx: Context, order: Order, status: OrderStatus) -> list[Action]:
    """Ends a hold whose payment has been stopped. The caller decides what becomes of its seats."""
    entries = store.entries_of(ctx.table, order)
    return [
        store.save_order(order.revised(status=status)),
        *(store.save_entry(entry.revised(status=EntryStatus.ABANDONED)) for entry in entries),
        store.unlist_hold(order),
    ]


def releasing(ctx: Context, order: Order, status: OrderStatus) -> list[Action]:
    seats = seats_of(order).items()
    return [
        *ending_hold(ctx, order, status),
        *(count_seats(order.tournament_id, section_id, -n) for section_id, n in seats),
        note(ctx, order, f"Checkout {status}"),
    ]
