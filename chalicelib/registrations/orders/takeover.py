"""A hold is kept for its player, not against them: they can come back and replace it."""

from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store
from chalicelib.registrations.models import Order
from chalicelib.registrations.orders.settle import cancel_hold, settle
from chalicelib.registrations.seats.one_seat_each import Clash


def hold_to_take_over(ctx: Context, order: Order, clashes: list[Clash]) -> Order | None:
    """The order that this one replaces, if any. Any other clash refuses it."""
    holds = {hold.id: hold for hold in (_hold_behind(ctx, clash) for clash in clashes) if hold}
    mine = {
        hold.id
        for clash in clashes
        if (hold := holds.get(clash.seated.held_by or "")) and _may_take_over(order, clash, hold)
    }
    for clash in clashes:
        if clash.seated.held_by not in mine:
            raise clash.refusal(f"entries.{clash.index}.name")
    earlier = list(holds.values())
    if len(earlier) > 1:
        # A transaction has room to replace one order, so the payer's others go first.
        cancel_hold(ctx, earlier[-1].id)
        raise Stale
    return earlier[0] if earlier else None


def _hold_behind(ctx: Context, clash: Clash) -> Order | None:
    if not clash.seated.held_by or not clash.seated.is_unconfirmed:
        return None
    hold = store.get_order(ctx.table, clash.seated.held_by)
    if hold.has_lapsed(ctx.now()):
        settle(ctx, hold.id)
        raise Stale
    if not hold.is_held:
        raise Stale
    return hold


def _may_take_over(order: Order, clash: Clash, hold: Order) -> bool:
    # Federation ids are public, so knowing one proves nothing.
    same_account = order.account_id is not None and order.account_id == hold.account_id
    same_name = clash.new.player.name.folded == clash.seated.player.name.folded
    return not hold.is_offer and (same_account or (same_name and order.email == hold.email))
