"""Holding a list whole, though it does not fit one transaction.

The order is stored first, as a hold of one minute that nobody can pay. Its entries are then held
a few at a time, each few with their seats. Only when all are held does one commit decide what the
order becomes. Until then a refusal undoes it at once, and after a crash it lapses like any hold.
"""

from collections.abc import Callable, Sequence
from datetime import timedelta

from chalicelib.core.errors import Problem
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store
from chalicelib.registrations.models import Awaited, Entry, Order
from chalicelib.registrations.orders.holds import held_for, held_order
from chalicelib.registrations.orders.long_orders import finish_ending
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.seat_counts import Move, Room, making
from chalicelib.team_orders.models import TeamOrder
from chalicelib.tournaments.models import Tournament

TIME_TO_FILL = timedelta(minutes=1)  # a request ends within half of that
PER_TRANSACTION = 15  # each with up to four guards and its section's counter


def order_for(ctx: Context, tournament: Tournament, team: TeamOrder, entries: list[Entry]) -> Order:
    order = held_order(tournament, entries, order_id=new_id(), email=team.email, now=ctx.now())
    return order.but(
        team_order_id=team.id, awaits=Awaited.ENTRIES, held_until=ctx.now() + TIME_TO_FILL
    )


def hold_whole(
    ctx: Context,
    order: Order,
    entries: Sequence[Entry],
    *first: Action,
    within: Room | None,
    deciding: Callable[[], list[Action]],
) -> None:
    """With no room, the entries have their seats already. `deciding` must save the order."""
    ctx.table.commit(store.save_order(order), store.list_hold(order), *first)
    try:
        for start in range(0, len(entries), PER_TRANSACTION):
            _hold_some(ctx, order, entries[start : start + PER_TRANSACTION], within)
        is_decided = _decide(ctx, order, deciding)
    except Problem:
        cancel_hold(ctx, order.id)
        raise
    if not is_decided:
        cancel_hold(ctx, order.id)
        raise Stale
    finish_ending(ctx, store.get_order(ctx.table, order.id))


def _hold_some(ctx: Context, order: Order, entries: Sequence[Entry], within: Room | None) -> None:
    if within:
        claim = one_seat_each.claim(ctx, entries)
        if claim.clashes:
            raise Stale
        moves = [Move(None, held_for(entry, order.id)) for entry in entries]
        # Namesakes with different ids share a guard.
        guards = [*{action.key: action for action in claim.actions}.values()]
    else:
        moves, guards = [Move(e, held_for(e.revised(), order.id)) for e in entries], []
    ctx.table.commit(store.order_unchanged(order), *making(ctx, moves, within), *guards)


@rereading
def _decide(ctx: Context, order: Order, deciding: Callable[[], list[Action]]) -> bool:
    if store.get_order(ctx.table, order.id).version != order.version:
        return False  # it lapsed, or a director took one of its entries out
    ctx.table.commit(*deciding())
    return True


def waiting(ctx: Context, order: Order, awaits: Awaited | None, time: timedelta) -> list[Action]:
    """For an order that goes on holding its entries: for approval, or else for a card."""
    decided = order.revised(awaits=awaits, held_until=ctx.now() + time)
    return [store.save_order(decided), store.unlist_hold(order), store.list_hold(decided)]
