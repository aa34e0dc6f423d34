"""What it costs a player to move to another section."""

from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.registrations.billing import amendment_priced, with_price, without_fee
from chalicelib.registrations.models import Amendment, Entry
from chalicelib.registrations.orders.reprice import code_of
from chalicelib.registrations.self_service.my_entry import MyEntry
from chalicelib.tournaments.admission import open_section
from chalicelib.tournaments.fees.pricing import (
    choose_option,
    options_of,
    options_on_offer,
    ordinary,
)


def owing_no_more_than(ctx: Context, mine: MyEntry, entry: Entry, move: Amendment) -> Entry:
    """A cheaper section lowers what is still owed. It gives nothing back."""
    if not entry.unpaid or move.payment_option_id == entry.payment_option_id:
        return entry
    option = find(mine.tournament.payment_options, move.payment_option_id)
    price = option.price * entry.units if option else entry.nothing
    if entry.amount_paid:
        price = max(price, entry.covered - entry.add_ons_price)
    entry = with_price(entry, min(price, value_of(mine)), code_of(ctx, entry))
    return entry if option else without_fee(entry)


def move_to(mine: MyEntry, section_id: str, option_id: str | None) -> Amendment:
    """A section that offers the fee which they chose costs no more, whatever that fee is today."""
    tournament, entry = mine.tournament, mine.entry
    open_section(tournament, section_id, field="section_id")
    credit = _credit_for_a_move(mine)
    move = Amendment(
        section_id=section_id,
        rounds=entry.rounds,
        units=entry.units,
        credit=credit,
        price=entry.nothing,
    )
    if credit == value_of(mine) and find(
        options_of(tournament, section_id), entry.payment_option_id
    ):
        return move.but(payment_option_id=entry.payment_option_id)
    option = choose_option(
        tournament,
        section_id,
        option_id,
        mine.now,
        field="payment_option_id",
        applicant=mine.applicant,
    )
    return amendment_priced(move, option)


def _credit_for_a_move(mine: MyEntry) -> Money:
    """What went back to them buys nothing more, but the seat that they have stays paid for."""
    entry, value = mine.entry, value_of(mine)
    kept = value + entry.overpaid - entry.forgiven
    theirs = find(options_of(mine.tournament, entry.section_id), entry.payment_option_id)
    seat = theirs.price * entry.units if theirs else _lowest_price(mine)
    return min(value, max(kept, seat))


def value_of(mine: MyEntry) -> Money:
    """An entry that a director made with no fee counts as one at its section's lowest."""
    entry = mine.entry
    if entry.price is None:
        return _lowest_price(mine)
    return entry.price + (entry.waived or entry.nothing)


def _lowest_price(mine: MyEntry) -> Money:
    options = ordinary(options_on_offer(mine.tournament, mine.entry.section_id, mine.now))
    return min((option.price for option in options), default=mine.entry.nothing) * mine.entry.units
