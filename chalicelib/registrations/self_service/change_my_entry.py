"""A player changes their own entry. Whatever costs more is held until it has been paid for."""

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.history.money import OfMoney
from chalicelib.outbox.post import post_job
from chalicelib.registrations import entry_checks, store
from chalicelib.registrations.billing import (
    amendment_priced,
    check_was_seen,
)
from chalicelib.registrations.commands import AddRounds, MyChanges, Paying
from chalicelib.registrations.history import note, what_changed
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.registrations.models import Amendment, Entry, EntryStatus, Order, OrderStatus
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.registrations.orders.holds import held_for, held_order
from chalicelib.registrations.orders.order_endings import announce, fulfilled
from chalicelib.registrations.orders.room import make_room
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.seats import one_seat_each
from chalicelib.registrations.seats.fair_use import using_fairly
from chalicelib.registrations.seats.seat_counts import Move, Room, demand_of, making
from chalicelib.registrations.self_service.move_price import move_to, owing_no_more_than, value_of
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.tournaments.admission import open_section, why_closed
from chalicelib.tournaments.pricing import choose_option
from chalicelib.tournaments.store import get_with_seats


def change_my_entry(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: MyChanges
) -> Order | None:
    """Answers and byes change at once. There is an order only for a change of section."""
    order = _change(ctx, tournament_id, entry_id, token, command)
    return order and open_checkout(ctx, order.id)


@rereading
def _change(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: MyChanges
) -> Order | None:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    before = mine.entry
    before.check_version(command.version)
    moving = command.section_id not in (None, before.section_id)
    if not (mine.can_move if moving else mine.can_change):
        raise Conflict("changes_closed", "To change this entry now, ask a director.")
    move = move_to(mine, str(command.section_id), command.payment_option_id) if moving else None
    entry = _answered(mine, move, command)
    edited = post_job(ctx, EntriesEdited(tournament_id=tournament_id, entry_ids=[entry_id]))
    if move:
        entry = owing_no_more_than(ctx, mine, entry, move).but(amendment=move)
        return _buy(ctx, mine, entry, command, OfEntry.ASKED_TO_MOVE(), edited)
    if entry != before:
        what = what_changed(mine.tournament, before, entry)
        ctx.table.commit(store.save_entry(entry.revised()), note(ctx, entry, what), edited)
    return None


def _answered(mine: MyEntry, move: Amendment | None, command: MyChanges) -> Entry:
    """The entry with its new answers, checked against the section that it will be in."""
    tournament, before = mine.tournament, mine.entry
    place = move or before
    section = tournament.section(place.section_id)
    option = find(tournament.payment_options, place.payment_option_id)
    player = entry_checks.only_as_asked(
        command.details(over=before.player), before.player, section, option
    )
    there = before.but(
        player=player, section_id=section.id, payment_option_id=place.payment_option_id
    )
    there, errors = entry_checks.with_requests(tournament, there, command, player_at=mine.now)
    entry_checks.refuse(
        [
            *entry_checks.unanswered(player, section, option),
            *entry_checks.ineligible(tournament, there, before),
            *errors,
        ]
    )
    return before.but(player=player, answers=there.answers, byes=there.byes)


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
        tournament, entry.section_id, command.payment_option_id, mine.now, field="payment_option_id"
    )
    more = Amendment(
        section_id=entry.section_id,
        rounds=sorted([*entry.rounds, *rounds]),
        units=len(rounds),
        credit=entry.nothing,
        price=entry.nothing,
    )
    return _buy(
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
    return _buy(ctx, mine, mine.entry, command, OfMoney.BEGAN_TO_PAY())


def can_pay_by_card(mine: MyEntry) -> bool:
    is_enough = not mine.balance.owed < Money.card_minimum(mine.tournament.currency)
    return mine.entry.status is EntryStatus.REGISTERED and is_enough


def _buy(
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
    claim = one_seat_each.claim(ctx, [entry])
    for clash in claim.clashes:
        raise clash.refusal("section_id")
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
        *claim.actions,
        *using_fairly(ctx, room, order),
        note(ctx, order, what),
        *also,
    )
    return order
