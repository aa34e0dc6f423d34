"""What one network may do with the forms: neither sit on a section, nor flood a mailbox."""

from collections import Counter
from collections.abc import Iterable

from chalicelib.core.errors import TooMany
from chalicelib.gateways.actions import Action
from chalicelib.gateways.allowances import MailAllowance, is_limited
from chalicelib.gateways.context import Context
from chalicelib.registrations import store
from chalicelib.registrations.models import LineKind, Order
from chalicelib.registrations.seats.seat_counts import Room
from chalicelib.tournaments.seats import Seats

A_FAMILY = 5
CONFIRMATIONS = MailAllowance("confirmations", 30, "If it is yours, sign in with it to carry on.")


def using_fairly(
    ctx: Context, room: Room, order: Order, replaced: Order | None = None, *, unseen: bool = False
) -> list[Action]:
    """To commit with the order. A letter that must first be paid for is not counted."""
    is_confirmed_free = order.waiting_ids or not order.is_held
    spending = CONFIRMATIONS.spending_unseen if unseen else CONFIRMATIONS.spending
    mailing = spending(ctx, order.email) if is_confirmed_free else []
    return [*mailing, *_holding(ctx, room, order, replaced)]


def most_unpaid(seats: Seats, held: int) -> int:
    """Half of what others have left it, or else a family's worth short of the whole section."""
    capacity = seats.capacity or 0
    within_reach = capacity if seats.left is None else seats.left + held
    return max(within_reach // 2, min(A_FAMILY, capacity - 1), 1)


def _holding(ctx: Context, room: Room, order: Order, replaced: Order | None) -> list[Action]:
    wanted = _seats_held_by([order])
    scarce = [room.seats[each] for each in wanted if room.seats[each].capacity is not None]
    if not (scarce and is_limited(ctx)):
        return []
    checkouts = store.get_checkouts(ctx.table, order.tournament_id, str(ctx.network))
    begun = store.find_orders(ctx.table, checkouts.order_ids)
    unpaid = [each for each in begun if each.is_held and not each.has_lapsed(ctx.now())]
    staying = [each for each in unpaid if not (replaced and each.id == replaced.id)]
    before, after = _seats_held_by(unpaid), _seats_held_by([*staying, order])
    for seats in scarce:
        most = most_unpaid(seats, before[seats.section_id])
        if after[seats.section_id] > max(most, before[seats.section_id]):
            raise TooMany(
                "too_many_checkouts",
                f"One network can have at most {most} unpaid {'seat' if most == 1 else 'seats'} in "
                f"{room.tournament.section_name(seats.section_id)}. Enter fewer players at a time, "
                "wait for the others to pay, or switch from Wi-Fi to mobile data.",
            )
    listed = checkouts.revised(order_ids=[each.id for each in [*staying, order]])
    return [store.save_checkouts(order, str(ctx.network), listed)]


def _seats_held_by(orders: Iterable[Order]) -> Counter[str]:
    lines = (line for order in orders if order.is_held for line in order.lines)
    return Counter(line.section_id for line in lines if line.kind is not LineKind.BALANCE)
