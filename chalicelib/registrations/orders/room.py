"""Whether there is room, in a section and on a promo code."""

from chalicelib.core.errors import Busy, Conflict
from chalicelib.gateways.context import Context
from chalicelib.gateways.retries import out_of_patience
from chalicelib.gateways.table import Stale
from chalicelib.promos.store import find_code
from chalicelib.registrations import store
from chalicelib.registrations.models import Hold
from chalicelib.registrations.orders.settle import settle
from chalicelib.registrations.seats.seat_counts import Demand, Room
from chalicelib.tournaments.fees.store import read_stock
from chalicelib.tournaments.fees.terms import AddOn
from chalicelib.tournaments.models import MOST_ENTRIES
from chalicelib.tournaments.seats import TAKEN, WAITING, round_counter
from chalicelib.tournaments.store import get_with_seats


class SectionFull(Conflict):
    def __init__(self, room: Room, section_id: str, demand: Demand) -> None:
        name, seats = room.tournament.section_name(section_id), room.seats[section_id]
        for number in range(1, (room.tournament.rounds or 0) + 1):
            wanted = demand.seats[section_id].get(round_counter(number), 0)
            if (left := seats.left_in_round(number)) is not None and wanted > left:
                name = f"Round {number} of {name}"
                break
        else:
            left = seats.left
        state = f"has only {left} {'seat' if left == 1 else 'seats'} left" if left else "is full"
        if seats.waiting and not seats.short_of(1):
            state = "is full: its free seats are kept for those on the waitlist"
        super().__init__("section_full", f"{name} {state}.")


def fits(room: Room, demand: Demand) -> bool:
    more = sum(each.get(TAKEN, 0) + each.get(WAITING, 0) for each in demand.seats.values())
    entered = sum(each.taken + each.waiting for each in room.seats.values())
    if more > 0 and entered + more > MOST_ENTRIES:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_ENTRIES:,} entries.")
    return not (full_sections(room, demand) or _lacks_uses(room, demand) or _sold_out(room, demand))


def full_sections(room: Room, demand: Demand) -> list[str]:
    if demand.seats.keys() - room.seats.keys():
        raise Stale  # a section has just been removed
    return [each for each, change in demand.seats.items() if not room.seats[each].fits(change)]


def _lacks_uses(room: Room, demand: Demand) -> bool:
    return bool(room.promo and not room.promo.has_room_for(demand.uses.get(room.promo.id, 0)))


def _sold_out(room: Room, demand: Demand) -> list[AddOn]:
    limited = (each for each in room.tournament.add_ons if each.id in room.stock)
    return [e for e in limited if demand.add_ons.get(e.id, 0) > max(room.stock[e.id], 0)]


def make_room(ctx: Context, room: Room, demand: Demand) -> Room:
    """The room once the demand fits it. "Full" is said only when it is certain."""
    return check_fits(clear_lapsed(ctx, room, demand), demand)


def check_fits(room: Room, demand: Demand) -> Room:
    for section_id in full_sections(room, demand):
        raise SectionFull(room, section_id, demand)
    if room.promo and _lacks_uses(room, demand):
        left = max((room.promo.limit or 0) - room.promo.uses, 0)
        too_few = f"That code has {left} left, and each player takes one use."
        message = too_few if left else "That code has been used up."
        raise Conflict("code_used_up", message, field="promo_code")
    for add_on in _sold_out(room, demand):
        left = room.stock[add_on.id]
        state = f"has only {left} left" if left > 0 else "is sold out"
        raise Conflict("add_on_sold_out", f"“{add_on.name}” {state}. Change it and try again.")
    return room


def clear_lapsed(ctx: Context, room: Room, demand: Demand) -> Room:
    """Settles as many lapsed holds as stand in the demand's way."""
    if fits(room, demand):
        return room
    # Holds are read first: one freed after this still shows, either here or in the counters.
    lapsed = list(store.lapsed_holds(ctx.table, room.tournament.id, ctx.now()))
    room = _reread(ctx, room)
    undecided: list[Hold] = []
    for hold in lapsed:
        if not _is_in_the_way(hold, room, demand):
            continue
        try:
            settle(ctx, hold.order_id)
        except Busy:
            undecided.append(hold)
            if out_of_patience():
                raise
        room = _reread(ctx, room)
    if any(_is_in_the_way(hold, room, demand) for hold in undecided):
        raise Busy
    return room


def _is_in_the_way(hold: Hold, room: Room, demand: Demand) -> bool:
    has_a_use = room.promo is not None and hold.promo_id == room.promo.id
    has_a_seat = not set(full_sections(room, demand)).isdisjoint(hold.section_ids)
    return has_a_seat or (has_a_use and _lacks_uses(room, demand)) or bool(_sold_out(room, demand))


def _reread(ctx: Context, room: Room) -> Room:
    promo = room.promo and find_code(ctx.table, room.tournament.id, room.promo.id)
    if room.promo and (not promo or promo.version != room.promo.version):
        raise Stale  # the discount may have changed
    tournament, seats = get_with_seats(ctx.table, room.tournament.id)
    return Room(tournament, seats, promo, room.stock and read_stock(ctx.table, tournament))
