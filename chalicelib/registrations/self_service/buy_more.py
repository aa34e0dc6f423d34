"""More rounds, another section or what is owed. Each is held until it has been paid for."""

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.history.money import OfMoney
from chalicelib.registrations import entry_checks, store
from chalicelib.registrations.billing import (
    amendment_priced,
    check_was_seen,
)
from chalicelib.registrations.commands import AddRounds, Paying
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Amendment, Entry, EntryStatus, Order, OrderStatus
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.registrations.orders.holds import held_for, held_order
from chalicelib.registrations.orders.order_endings import announce, fulfilled
from chalicelib.registrations.orders.room import make_room
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.fair_use import using_fairly
from chalicelib.registrations.seats.seat_counts import Move, Room, demand_of, making
from chalicelib.registrations.self_service.move_price import value_of
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.tournaments.admission import open_section, why_closed
from chalicelib.tournaments.fees.pricing import choose_option
from chalicelib.tournaments.store import get_with_seats


def add_rounds(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: AddRounds
) -> Order:
    """At the list price: a promo code counts at first registration only."""
    return open_checkout(ctx, _add_rounds(ctx, tournament_id, entry_id, token, command).id)


@rereading
def _add_rounds(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: AddRounds
) -> Order:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    tournament, entry = mine.tournament, mine.entry
    if refusal := why_closed(ctx, tournament):
        raise refusal
    open_section(tournament, entry.section_id, field="rounds")
    rounds = entry_checks.chosen_rounds(tournament, command.rounds, player_at=mine.now)
    if not rounds or not set(rounds) <= set(mine.rounds_to_add):
        raise Invalid.at("rounds", "invalid", "Choose only rounds that are not in this entry yet.")
    option = choose_option(
        tournament,
        entry.section_id,
        command.payment_option_id,
        mine.now,
        field="payment_option_id",
        applicant=mine.applicant,
    )
    more = Amendment(
        section_id=entry.section_id,
        rounds=sorted([*entry.rounds, *rounds]),
        units=len(rounds),
        credit=entry.nothing,
        price=entry.nothing,
    )
    return buy(
        ctx,
        mine,
        entry.but(amendment=amendment_priced(more, option)),
        command,
        OfEntry.ASKED_FOR_ROUNDS(),
    )


def pay_what_is_owed(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: Paying
) -> Order:
    return open_checkout(ctx, _pay_what_is_owed(ctx, tournament_id, entry_id, token, command).id)


@rereading
def _pay_what_is_owed(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: Paying
) -> Order:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    if not can_pay_by_card(mine):
        raise Conflict("nothing_to_pay", "There is nothing to pay by card for this entry.")
    return buy(ctx, mine, mine.entry, command, OfMoney.BEGAN_TO_PAY())


def can_pay_by_card(mine: MyEntry) -> bool:
    is_enough = not mine.balance.owed < Money.card_minimum(mine.tournament.currency)
    return mine.entry.status is EntryStatus.REGISTERED and is_enough


def buy(
    ctx: Context, mine: MyEntry, wanted: Entry, command: Paying, what: Deed, *also: Action
) -> Order:
    before = mine.entry
    if before.held_by:
        cancel_hold(ctx, before.held_by)  # their own earlier try
        raise Stale
    waived = value_of(mine) if before.price is None else before.waived
    entry = held_for(wanted.revised(waived=waived), order_id := new_id())
    order = held_order(
        mine.tournament, [entry], order_id=order_id, email=before.email or "", now=mine.now
    )
    check_was_seen(command.expected_total, order.total)
    claiming = claiming_seat(ctx, entry, "section_id")
    if order.total:
        show_merchant(ctx, mine.tournament.club_id).account_to_charge()
        outcome = store.list_hold(order)
    else:
        order, entry = (
            order.but(status=OrderStatus.REGISTERED),
            fulfilled(entry, mine.now),
        )
        outcome = announce(ctx, order)
    moves = [Move(before, entry)]
    room = make_room(ctx, Room(*get_with_seats(ctx.table, before.tournament_id)), demand_of(moves))
    ctx.table.commit(
        store.save_order(order),
        outcome,
        *making(ctx, moves, room),
        *claiming,
        *using_fairly(ctx, room, order),
        note(ctx, order, what),
        *also,
    )
    return order


def claiming_seat(ctx: Context, entry: Entry, field: str) -> list[Action]:
    claim = one_seat_each.claim(ctx, [entry])
    for clash in claim.clashes:
        raise clash.refusal(field)
    return claim.actions
