"""When a price or a discount changes, a hold stays but its payment at the old figure stops."""

from chalicelib.core.errors import Busy
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.money import OfMoney
from chalicelib.promos.models import PromoCode
from chalicelib.promos.store import find_code
from chalicelib.registrations import store
from chalicelib.registrations.billing import at_todays_price, line_for
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Awaited, Entry, Order
from chalicelib.registrations.orders import order_endings
from chalicelib.registrations.orders.settle import stop_payment
from chalicelib.registrations.seats.seat_counts import Move, making
from chalicelib.tournaments.models import PricesChanged
from chalicelib.tournaments.store import get_tournament


def reprice_holds(ctx: Context, job: PricesChanged) -> None:
    undecided = None
    for hold in list(store.list_holds(ctx.table, job.tournament_id)):
        try:
            reprice(ctx, hold.order_id)
        except Busy as trouble:
            undecided = trouble  # the others must not stay payable because of this one
    if undecided:
        raise undecided


@rereading
def reprice(ctx: Context, order_id: str) -> Order:
    """One that has already been paid stands at its figure."""
    order = store.get_order(ctx.table, order_id)
    if not order.is_held or order.awaits is Awaited.ENTRIES:
        return order
    tournament = get_tournament(ctx.table, order.tournament_id)
    promo = find_code(ctx.table, tournament.id, order.promo_id) if order.promo_id else None
    moves = [
        Move(entry, at_todays_price(tournament, entry.revised(), promo))
        for entry in store.entries_of(ctx.table, order)
    ]
    today, shares = {m.after.id: line_for(tournament, m.after) for m in moves}, order.shares
    stale = [move for move in moves if today[move.after.id].price != shares[move.after.id]]
    if not stale:
        return order
    if order.team_order_id:
        moves = stale[: order_endings.AT_ONCE]
    reached = {move.after.id for move in moves}
    lines = [today[line.entry_id] if line.entry_id in reached else line for line in order.lines]
    order = stop_payment(ctx, order)
    if not order.is_held:
        return order
    repriced = order.revised(lines=lines)
    what = OfMoney.REPRICED(before=order.total, after=repriced.total)
    ctx.table.commit(
        store.save_order(repriced), *making(ctx, moves), note(ctx.acting_as(None), order, what)
    )
    return reprice(ctx, order_id) if len(moves) < len(stale) else repriced


def code_of(ctx: Context, entry: Entry) -> PromoCode | None:
    """The entry's code as it stands today."""
    return find_code(ctx.table, entry.tournament_id, entry.promo.id) if entry.promo else None
