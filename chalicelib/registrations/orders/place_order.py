"""Taking an order: seats, a code's uses, entries and guards commit together or not at all."""

from contextlib import suppress

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.errors import Conflict, IdempotencyMismatch, Problem, TooMany
from chalicelib.core.ids import digest, new_id
from chalicelib.core.models import find
from chalicelib.core.telemetry import count
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.entries import OfEntry
from chalicelib.members.models import DuesLine
from chalicelib.outbox.post import post_job
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations import store
from chalicelib.registrations.billing import check_was_seen
from chalicelib.registrations.commands import NewEntry, PlaceOrder
from chalicelib.registrations.entry_checks import only_as_asked
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesWaitlisted
from chalicelib.registrations.models import Entry, Order, OrderStatus
from chalicelib.registrations.orders.applicants import applicants_of, saved_details
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.registrations.orders.draft_order import (
    Draft,
    chosen_entries,
    draft_order,
    filled_in,
)
from chalicelib.registrations.orders.joining import check_no_joiner_waits, dues_lines
from chalicelib.registrations.orders.order_endings import announce, ending
from chalicelib.registrations.orders.quote import room_for_caller
from chalicelib.registrations.orders.room import check_fits, clear_lapsed, fits
from chalicelib.registrations.orders.settle import stop_payment
from chalicelib.registrations.orders.takeover import giving_way, hold_to_take_over, keeping_places
from chalicelib.registrations.orders.waitlist import with_overflow_waiting
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.fair_use import using_fairly
from chalicelib.registrations.seats.seat_counts import Room, demand_of, making
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def place_order(
    ctx: Context, tournament_id: str, command: PlaceOrder, request_key: str | None = None
) -> Order:
    """Repeating a request under its key gives the same order, as it stands now."""
    payer = ctx.actor.id if ctx.actor else ""
    order_id = ctx.sign("order-id", tournament_id, payer, request_key) if request_key else new_id()
    try:
        order = _seat(ctx, tournament_id, command, order_id, Vetting(ctx))
        count("OrdersPlaced")
    except Problem:
        earlier = store.find_order(ctx.table, order_id) if request_key else None
        if not earlier:
            raise
        if earlier.request_hash != _hash(command):
            raise IdempotencyMismatch from None
        order = earlier
    return open_checkout(ctx, order.id) if order.is_held else order


def _hash(command: PlaceOrder) -> str:
    return digest(command.model_dump_json(exclude_defaults=True))


@rereading
def _seat(
    ctx: Context, tournament_id: str, command: PlaceOrder, order_id: str, vetting: Vetting
) -> Order:
    room = room_for_caller(ctx, tournament_id, command.promo_code)
    entries, dues = _entries(ctx, room, command, vetting)
    draft = draft_order(room.tournament, entries, order_id, _hash(command), dues)
    if not command.waitlist:
        check_was_seen(command.expected_total, draft.order.total)
    if draft.order.total:
        # Hold no seat that cannot be paid for.
        show_merchant(ctx, room.tournament.club_id).account_to_charge()

    # Nearly every order is a newcomer's in a section with room, and needs no more reading.
    if fits(room, demand_of(draft.moves)):
        check_was_seen(command.expected_total, draft.order.total)
        with suppress(Stale, TooMany):
            claiming = one_seat_each.claim_unseen(draft.entries)
            claiming += using_fairly(ctx, room, draft.order, unseen=True)
            ctx.table.commit(*_recording(ctx, draft), *claiming, *making(ctx, draft.moves, room))
            return draft.order
    return _seat_among_others(ctx, room, command, entries, draft)


def _entries(
    ctx: Context, room: Room, command: PlaceOrder, vetting: Vetting
) -> tuple[list[Entry], list[DuesLine]]:
    tournament = room.tournament
    applicants = applicants_of(ctx, tournament, command.entries, command.email, vetting)
    chosen = chosen_entries(
        tournament, command.entries, room.promo, ctx.now(), applicants, as_a_family=True
    )
    players = [
        _as_asked(ctx, tournament, *each)
        for each in zip(command.entries, chosen, applicants, strict=True)
    ]
    # A look-up can take seconds, and the order's transaction does not check the tournament.
    was_slow = any(player.federation_ids for player in players)
    if was_slow and get_tournament(ctx.table, tournament.id).version != tournament.version:
        raise Stale
    account_id = ctx.actor.id if ctx.actor else None
    filled = [e.but(account_id=account_id) for e in filled_in(tournament, chosen, command, players)]
    return filled, dues_lines(ctx, tournament, command.entries, applicants, filled, command.email)


def _as_asked(
    ctx: Context, tournament: Tournament, wanted: NewEntry, entry: Entry, applicant: Applicant
) -> PlayerDetails:
    option = find(tournament.payment_options, entry.payment_option_id)
    section = tournament.section(entry.section_id)
    return only_as_asked(applicant.player, saved_details(ctx, wanted), section, option)


def _seat_among_others(
    ctx: Context, room: Room, command: PlaceOrder, entries: list[Entry], draft: Draft
) -> Order:
    claim = one_seat_each.claim(ctx, draft.entries)
    if store.find_order(ctx.table, draft.order.id):
        raise Conflict("already_registered", "This order has already been placed.")
    earlier = hold_to_take_over(ctx, draft.order, claim.clashes)
    leaving = giving_way(ctx, earlier, claim.clashes) if earlier else []
    # Room comes first: a takeover that is refused must leave the earlier payment as it was.
    room = clear_lapsed(ctx, room, demand_of([*leaving, *draft.moves]))
    if command.waitlist:
        for_everyone = draft.order.total
        entries = with_overflow_waiting(room, entries, leaving)
        check_no_joiner_waits(command.entries, entries)
        dues = draft.order.dues
        draft = draft_order(room.tournament, entries, draft.order.id, _hash(command), dues)
        check_was_seen(command.expected_total, for_everyone, draft.order.total)
    draft = keeping_places(draft, claim.clashes)
    moves = [*leaving, *draft.moves]
    is_full = not fits(room, demand_of(moves))
    if is_full and one_seat_each.claim(ctx, draft.entries).actions != claim.actions:
        raise Stale  # the seat has just gone to these same players, in another tab
    check_fits(room, demand_of(moves))
    claiming = [*claim.actions, *using_fairly(ctx, room, draft.order, earlier)]
    replacing: list[Action] = []
    if earlier:
        earlier = stop_payment(ctx, earlier)
        if not earlier.is_held:
            raise Stale  # it had just been paid
        replacing = ending(earlier, OrderStatus.REPLACED)
        draft = draft.taking_over(earlier)
    ctx.table.commit(*_recording(ctx, draft), *claiming, *replacing, *making(ctx, moves, room))
    return draft.order


def _recording(ctx: Context, draft: Draft) -> list[Action]:
    order = draft.order
    actions = [store.save_order(order), note(ctx, order, OfEntry.ENTERED_ONLINE())]
    if order.lines:
        actions.append(store.list_hold(order) if order.is_held else announce(ctx, order))
    if order.waiting_ids:
        waiting = EntriesWaitlisted(
            tournament_id=order.tournament_id, entry_ids=order.waiting_ids, order_id=order.id
        )
        actions.append(post_job(ctx, waiting))
    return actions
