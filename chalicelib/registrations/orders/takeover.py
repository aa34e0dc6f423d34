"""A hold is kept for its player, not against them: they can come back and replace it."""

from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store
from chalicelib.registrations.models import EntryStatus, Order
from chalicelib.registrations.orders.draft_order import Draft
from chalicelib.registrations.orders.order_endings import letting_go
from chalicelib.registrations.orders.settle import cancel_hold, settle
from chalicelib.registrations.seats.one_seat_each import Clash
from chalicelib.registrations.seats.seat_counts import Move, changing


def hold_to_take_over(ctx: Context, order: Order, clashes: list[Clash]) -> Order | None:
    """The order that this one replaces, if any. Any other clash refuses it."""
    holds = {hold.id: hold for hold in (_hold_behind(ctx, clash) for clash in clashes) if hold}
    mine = {
        hold.id
        for clash in clashes
        if (hold := holds.get(clash.seated.held_by or "")) and _may_take_over(order, clash, hold)
    }
    waiting_with_them = {entry_id for each in mine for entry_id in holds[each].waiting_ids}
    for clash in clashes:
        waits_too = clash.seated.is_in_line and clash.seated.id in waiting_with_them
        if clash.seated.held_by not in mine and not waits_too:
            raise clash.refusal(f"entries.{clash.index}.name")
    earlier = list(holds.values())
    if len(earlier) > 1:
        # A transaction has room to replace one order, so the payer's others go first.
        cancel_hold(ctx, earlier[-1].id)
        raise Stale
    return earlier[0] if earlier else None


def giving_way(ctx: Context, earlier: Order, clashes: list[Clash]) -> list[Move]:
    """Whoever waited with the earlier order and is not in the new one goes on waiting."""
    waiting = {each.seated.id: each.seated for each in clashes if each.seated.is_in_line}
    replaced = [changing(each, status=EntryStatus.ABANDONED) for each in waiting.values()]
    return [*letting_go(ctx, earlier), *replaced]


def keeping_places(draft: Draft, clashes: list[Clash]) -> Draft:
    """Nobody goes to the back of the line for having come back."""
    since = {each.new.id: each.seated.created_at for each in clashes if each.seated.is_in_line}
    entries = [each.but(created_at=since.get(each.id, each.created_at)) for each in draft.entries]
    return Draft(draft.order, entries)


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
    is_a_checkout = not (hold.is_offer or hold.team_order_id)
    return is_a_checkout and (same_account or (same_name and order.email == hold.email))
