"""A player buys a fresh start. Their first entry plays on until the new one has been paid for."""

from contextlib import suppress

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.errors import Conflict, Problem
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.history.money import OfMoney
from chalicelib.registrations import entry_checks, store
from chalicelib.registrations.billing import check_was_seen, priced
from chalicelib.registrations.commands import BuyReEntry
from chalicelib.registrations.directing.re_entries import carried_over, ending_earlier_try
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry, EntryStatus, Order
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.registrations.orders.draft_order import draft_order
from chalicelib.registrations.orders.order_endings import announce
from chalicelib.registrations.orders.room import make_room
from chalicelib.registrations.seats.fair_use import using_fairly
from chalicelib.registrations.seats.seat_counts import Room, demand_of, making
from chalicelib.registrations.self_service.buy_more import claiming_seat
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.tournaments.admission import open_section
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.fees.pricing import re_entry_fees
from chalicelib.tournaments.store import get_with_seats


def re_entries_on_offer(ctx: Context, mine: MyEntry) -> list[Entry]:
    """The entry that they would get, for each section in which they could re-enter."""
    found: list[Entry] = []
    for section in mine.tournament.sections if _may_re_enter(mine) else []:
        with suppress(Problem):
            found.append(_re_entry(mine, section.id, None))
    later = filter(None, [mine.entry.re_entered_as] if found else [])
    made = store.find_entries(ctx.table, mine.tournament.id, later)
    return [] if any(map(_stands, made)) else found


def _stands(re_entry: Entry) -> bool:
    return re_entry.registered_at is not None and re_entry.status.is_listed


def _may_re_enter(mine: MyEntry) -> bool:
    tournament = mine.tournament
    is_over = tournament.cancelled or tournament.completed or tournament.ends_at <= mine.now
    return mine.entry.has_played and not (is_over or tournament.per_round)


def _re_entry(mine: MyEntry, section_id: str, option_id: str | None) -> Entry:
    tournament, first = mine.tournament, mine.entry
    section = open_section(tournament, section_id, field="section_id")
    applicant = mine.applicant or Applicant(first.player)
    fees = re_entry_fees(tournament, section, applicant, mine.now) if _may_re_enter(mine) else []
    if not (fee := next((each for each in fees if option_id in (None, each.id)), None)):
        raise Conflict("no_re_entry", "No re-entry is on offer just now. Ask a director.")
    blank = {
        "id": new_id(),
        "tournament_id": tournament.id,
        "section_id": section.id,
        "status": EntryStatus.PENDING_PAYMENT,
        "created_at": mine.now,
        "amount_paid": first.nothing,
    }
    entry = priced(Entry.model_validate(blank | carried_over(first)), fee)
    entry_checks.refuse(entry_checks.ineligible(tournament, entry, first))
    return entry


def buy_re_entry(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: BuyReEntry
) -> Order:
    return open_checkout(ctx, _hold(ctx, tournament_id, entry_id, token, command).id)


@rereading
def _hold(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: BuyReEntry
) -> Order:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    first = mine.entry
    wanted = _re_entry(mine, command.section_id or first.section_id, command.payment_option_id)
    draft = draft_order(mine.tournament, [wanted], new_id(), "")
    order = draft.order.but(email=first.email or "", request_hash=None)
    check_was_seen(command.expected_total, order.total)
    if order.total:
        show_merchant(ctx, mine.tournament.club_id).account_to_charge()
    if (earlier := ending_earlier_try(ctx, first)) and _stands(earlier):
        raise Conflict("already_registered", "This player has already re-entered.")
    room = Room(*get_with_seats(ctx.table, tournament_id))
    if first.has_seat and first.section_id == wanted.section_id:
        # One of the two seats is about to be freed, so a full section is no obstacle.
        seating = making(ctx, draft.moves)
    else:
        seating = making(ctx, draft.moves, make_room(ctx, room, demand_of(draft.moves)))
        seating += claiming_seat(ctx, wanted, "section_id")
    ctx.table.commit(
        store.save_order(order),
        store.list_hold(order) if order.is_held else announce(ctx, order),
        store.save_entry(first.revised(re_entered_as=wanted.id)),
        *seating,
        *using_fairly(ctx, room, order),
        note(ctx, first, OfMoney.BEGAN_TO_RE_ENTER()),
        note(ctx, order, OfEntry.ENTERED_ONLINE()),
    )
    return order
