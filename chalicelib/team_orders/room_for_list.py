"""Whether a whole list can be seated, and if it cannot, who is in the way."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.errors import Conflict, FieldError, TooMany
from chalicelib.core.words import counted
from chalicelib.gateways.actions import Action
from chalicelib.gateways.allowances import is_limited
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.registrations import store as registrations
from chalicelib.registrations.models import Entry, LineKind, Order
from chalicelib.registrations.orders.room import clear_lapsed, full_sections
from chalicelib.registrations.orders.settle import settle
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.fair_use import most_unpaid
from chalicelib.registrations.seats.seat_counts import Move, Room, demand_of
from chalicelib.team_orders import store
from chalicelib.team_orders.models import TeamOrder


def room_for(ctx: Context, room: Room, entries: Sequence[Entry]) -> Room:
    _refuse("already_registered", list(_seated_already(ctx, entries)))
    room = clear_lapsed(ctx, room, demand_of(Move(None, entry) for entry in entries))
    _refuse("section_full", list(_left_over(room, entries)))
    return room


def _refuse(code: str, errors: list[FieldError]) -> None:
    if errors:
        refusal = Conflict(code, " ".join(error.message for error in errors[:5]))
        refusal.errors = errors
        raise refusal


def _seated_already(ctx: Context, entries: Sequence[Entry]) -> Iterator[FieldError]:
    clashes = one_seat_each.claim(ctx, entries).clashes
    for order_id in {clash.seated.held_by for clash in clashes if clash.seated.held_by}:
        if not settle(ctx, order_id).is_held:
            raise Stale
    for clash in clashes:
        refusal = clash.refusal("name")
        message = f"{clash.new.player.name}: {refusal.message}"
        yield FieldError(f"entries.{clash.index}.name", refusal.code, message)


def _left_over(room: Room, entries: Sequence[Entry]) -> Iterator[FieldError]:
    """Seats go to the rows in turn. The coach may choose others to move or leave out."""
    seated: list[Move] = []
    for index, entry in enumerate(entries):
        beside = [move for move in seated if move.after.section_id == entry.section_id]
        if not full_sections(room, demand_of([*beside, Move(None, entry)])):
            seated.append(Move(None, entry))
            continue
        name = room.tournament.section_name(entry.section_id)
        state = f"has room for only {len(beside)} of your players" if beside else "is full"
        message = f"{entry.player.name} does not fit: {name} {state}."
        yield FieldError(f"entries.{index}.section_id", "section_full", message)


def network_of(ctx: Context, tournament_id: str) -> str | None:
    return ctx.sign("network", tournament_id, str(ctx.network)) if is_limited(ctx) else None


def limiting_unpaid(
    ctx: Context, room: Room, team: TeamOrder, order: Order, entries: Sequence[Entry]
) -> list[Action]:
    """To commit with the order, so that two lists from one network cannot both pass."""
    if not _limited_sections(ctx, room, team, entries):
        return []
    checkouts = registrations.get_checkouts(ctx.table, team.tournament_id, str(ctx.network))
    check_unpaid(ctx, room, team, entries)
    listed = checkouts.revised(order_ids=[each.id for each in [*_checkouts(ctx, team), order]])
    return [registrations.save_checkouts(order, str(ctx.network), listed)]


def check_unpaid(ctx: Context, room: Room, team: TeamOrder, entries: Sequence[Entry]) -> None:
    """Seats on an unpaid invoice count as seats in a checkout do, until a director approves it."""
    if not (wanted := _limited_sections(ctx, room, team, entries)):
        return
    lines = (line for order in _checkouts(ctx, team) for line in order.lines)
    held = {line.entry_id: line.section_id for line in lines if line.kind is not LineKind.BALANCE}
    before = Counter((held | _on_invoices(ctx, team)).values())
    for section_id, more in wanted.items():
        most = most_unpaid(room.seats[section_id], before[section_id])
        if before[section_id] + more > most:
            raise TooMany(
                "too_many_unpaid",
                f"One coach or network can have at most {counted(most, 'unpaid seat')} in "
                f"{room.tournament.section_name(section_id)}. Enter fewer players now. You can "
                "add the rest once those are paid for, or a director has approved your list.",
            )


def _limited_sections(
    ctx: Context, room: Room, team: TeamOrder, entries: Sequence[Entry]
) -> Counter[str]:
    """How many unpaid seats are wanted in each section where the limit applies."""
    if team.approved or not is_limited(ctx) or has_role(ctx, room.tournament.club_id, Role.TD):
        return Counter()
    sections = (entry.section_id for entry in entries if entry.unpaid)
    return Counter(each for each in sections if room.seats[each].capacity is not None)


def _checkouts(ctx: Context, team: TeamOrder) -> list[Order]:
    checkouts = registrations.get_checkouts(ctx.table, team.tournament_id, str(ctx.network))
    begun = registrations.find_orders(ctx.table, checkouts.order_ids)
    return [each for each in begun if each.is_held and not each.has_lapsed(ctx.now())]


def _on_invoices(ctx: Context, team: TeamOrder) -> dict[str, str]:
    """The section of each unpaid entry that this coach or this network has."""
    network = network_of(ctx, team.tournament_id)
    entry_ids = [
        entry_id
        for each in store.list_team_orders(ctx.table, team.tournament_id)
        if not each.approved and (each.network == network or each.email == team.email)
        for entry_id in each.entry_ids
    ]
    entries = registrations.find_entries(ctx.table, team.tournament_id, entry_ids)
    return {entry.id: entry.section_id for entry in entries if entry.has_seat and entry.unpaid}
