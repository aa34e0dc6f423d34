"""A freed seat is kept for the first in line, as a hold that they accept, pay for or decline."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.registrations import store
from chalicelib.registrations.billing import at_todays_price
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import SeatOffered
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.holds import held_for, held_order
from chalicelib.registrations.orders.reprice import code_of
from chalicelib.registrations.orders.room import full_sections
from chalicelib.registrations.seats.seat_counts import Move, Room, demand_of, making
from chalicelib.tournaments.models import SeatsMayBeFree
from chalicelib.tournaments.store import get_with_seats


def with_overflow_waiting(room: Room, entries: list[Entry], leaving: Sequence[Move]) -> list[Entry]:
    """Seats go to an order's players in turn. The rest wait, where there is a waitlist."""
    moves = list(leaving)
    for entry in entries:
        is_full = entry.section_id in full_sections(room, demand_of([*moves, Move(None, entry)]))
        waits = is_full and room.tournament.has_waitlist(entry.section_id)
        moves.append(Move(None, entry.but(status=EntryStatus.WAITLISTED) if waits else entry))
    return [move.after for move in moves[len(leaving) :]]


def line_of(entries: Iterable[Entry], section_id: str) -> list[Entry]:
    waiting = (e for e in entries if e.section_id == section_id and e.is_in_line)
    return sorted(waiting, key=lambda entry: (entry.created_at, entry.id))


@rereading
def offer_free_seats(ctx: Context, job: SeatsMayBeFree) -> None:
    room = Room(*get_with_seats(ctx.table, job.tournament_id))
    sections = [
        section.id
        for section in room.tournament.sections
        if (seats := room.seats[section.id]).waiting
        and not seats.short_of(1)
        and room.tournament.offers_seats_in(section.id, ctx.now())
    ]
    entries = list(store.list_entries(ctx.table, job.tournament_id)) if sections else []
    for section_id in sections:
        line = line_of(entries, section_id)
        for entry in line[: len(line) - room.seats[section_id].short_of(len(line))]:
            _offer(ctx, room, entry)


def _offer(ctx: Context, room: Room, entry: Entry) -> None:
    tournament, now = room.tournament, ctx.now()
    promo = code_of(ctx, entry)
    offered = held_for(at_todays_price(tournament, entry.revised(), promo), new_id())
    order = held_order(
        tournament, [offered], order_id=str(offered.held_by), email=str(entry.email), now=now
    ).but(
        is_offer=True,
        account_id=entry.account_id,
        held_until=min(now + timedelta(hours=tournament.offer_hours), tournament.closes_at),
    )
    ctx.table.commit(
        store.save_order(order),
        store.list_hold(order),
        *making(ctx, [Move(entry, offered)], room),
        note(ctx, order, OfEntry.OFFERED_SEAT()),
        post_job(ctx, SeatOffered(order_id=order.id)),
    )
