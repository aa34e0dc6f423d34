"""Turns a request into entries and their order, priced but not yet seated. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from chalicelib.core.errors import FieldError, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.members.models import DuesLine
from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import PersonName
from chalicelib.promos.models import PromoCode
from chalicelib.registrations import entry_checks
from chalicelib.registrations.add_ons import chosen_add_ons
from chalicelib.registrations.billing import priced
from chalicelib.registrations.commands import Basket, NewEntry, PlaceOrder
from chalicelib.registrations.models import Entry, EntryStatus, Order, OrderStatus
from chalicelib.registrations.orders.holds import LONGEST_HOLD, held_for, held_order
from chalicelib.registrations.orders.order_endings import fulfilled
from chalicelib.registrations.orders.siblings import with_sibling_discount
from chalicelib.registrations.seats.one_seat_each import is_same_entry
from chalicelib.registrations.seats.seat_counts import Move
from chalicelib.tournaments.admission import open_section
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.fees.pricing import choose_option
from chalicelib.tournaments.models import Tournament


@dataclass(frozen=True)
class Draft:
    order: Order
    entries: list[Entry]

    @property
    def moves(self) -> list[Move]:
        return [Move(None, entry) for entry in self.entries]

    def taking_over(self, earlier: Order) -> "Draft":
        if not self.order.held_until or not earlier.held_since:
            return self
        until = min(self.order.held_until, earlier.held_since + LONGEST_HOLD)
        return Draft(self.order.but(held_since=earlier.held_since, held_until=until), self.entries)


def chosen_entries(
    tournament: Tournament,
    choices: Sequence[Basket],
    promo: PromoCode | None,
    now: datetime,
    applicants: Sequence[Applicant] = (),
    *,
    as_a_family: bool = False,
) -> list[Entry]:
    """Priced, and as yet nobody's. With no `applicants`, only the ordinary fees are open."""
    who = dict(enumerate(applicants))
    entries = [
        _chosen_entry(tournament, wanted, who.get(index), promo, now, f"entries.{index}.")
        for index, wanted in enumerate(choices)
    ]
    if as_a_family:
        entries = with_sibling_discount(tournament, entries, applicants, promo)
    paying = [entry for entry in entries if entry.price and entry.price != entry.sibling_off]
    if promo and not (paying and all(entry.promo for entry in paying)):
        raise Invalid.at("promo_code", "no_discount", "That code takes nothing off this price.")
    return entries


def _chosen_entry(
    tournament: Tournament,
    wanted: Basket,
    applicant: Applicant | None,
    promo: PromoCode | None,
    now: datetime,
    at: str,
) -> Entry:
    section = open_section(tournament, wanted.section_id, field=f"{at}section_id")
    option = choose_option(
        tournament,
        section.id,
        wanted.payment_option_id,
        now,
        field=f"{at}payment_option_id",
        applicant=applicant,
    )
    entry = Entry(
        id=new_id(),
        tournament_id=tournament.id,
        section_id=section.id,
        player=PlayerDetails(name=PersonName(family="")),
        rounds=entry_checks.chosen_rounds(tournament, wanted.rounds, player_at=now, at=at),
        add_ons=chosen_add_ons(tournament, wanted.add_ons, at),
        membership_unproven=applicant is not None and applicant.is_member is None,
        status=EntryStatus.PENDING_PAYMENT,
        created_at=now,
        amount_paid=Money.zero(tournament.currency),
    )
    return priced(entry, option, promo)


def filled_in(
    tournament: Tournament,
    entries: list[Entry],
    command: PlaceOrder,
    players: Sequence[PlayerDetails],
) -> list[Entry]:
    """Every player's mistakes are named at once."""
    filled: list[Entry] = []
    errors: list[FieldError] = []
    for index, (blank, wanted, player) in enumerate(
        zip(entries, command.entries, players, strict=True)
    ):
        entry, found = _fill_in(tournament, blank.but(player=player, email=command.email), wanted)
        if any(is_same_entry(entry, earlier) for earlier in filled):
            message = "This player is in the order twice for the same section."
            found.append(FieldError("name", "listed_twice", message))
        filled.append(entry)
        errors += [FieldError(f"entries.{index}.{e.field}", e.code, e.message) for e in found]
    entry_checks.refuse(errors)
    return filled


def _fill_in(
    tournament: Tournament, entry: Entry, wanted: NewEntry
) -> tuple[Entry, list[FieldError]]:
    option = find(tournament.payment_options, entry.payment_option_id)
    entry, errors = entry_checks.with_requests(
        tournament, entry, wanted, player_at=entry.created_at
    )
    section = tournament.section(entry.section_id)
    return entry, [
        *entry_checks.missing_ids(entry.player, section, wanted),
        *entry_checks.unanswered(entry.player, section, option),
        *entry_checks.ineligible(tournament, entry, None),
        *errors,
    ]


def draft_order(
    tournament: Tournament,
    entries: list[Entry],
    order_id: str,
    request_hash: str,
    dues: Sequence[DuesLine] = (),
) -> Draft:
    """An order with nothing to pay by card is complete as it is placed."""
    first = entries[0]
    waiting = [entry.id for entry in entries if entry.status is EntryStatus.WAITLISTED]
    seated = [entry for entry in entries if entry.id not in waiting]
    order = held_order(
        tournament, seated, order_id=order_id, email=str(first.email), now=first.created_at
    ).but(account_id=first.account_id, waiting_ids=waiting, request_hash=request_hash)
    order = order.but(dues=list(dues))
    order = order.but(agreed_total=order.total)
    if not order.total:
        status = OrderStatus.REGISTERED if seated else OrderStatus.WAITLISTED
        order = order.but(status=status, held_since=None, held_until=None)
    return Draft(order, [_as_ordered(entry, order) for entry in entries])


def _as_ordered(entry: Entry, order: Order) -> Entry:
    if entry.id in order.waiting_ids:
        return entry.but(order_ids=[order.id])
    held = held_for(entry, order.id)
    return held if order.is_held else fulfilled(held, order.placed_at)
