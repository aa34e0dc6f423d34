"""What it costs a player to move to another section."""

from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.registrations.billing import amendment_priced, with_price, without_fee
from chalicelib.registrations.models import Amendment, Entry
from chalicelib.registrations.orders.reprice import code_of
from chalicelib.registrations.self_service.my_entry import MyEntry
from chalicelib.tournaments.admission import open_section
from chalicelib.tournaments.pricing import choose_option, options_of, options_on_offer


def owing_no_more_than(ctx: Context, mine: MyEntry, entry: Entry, move: Amendment) -> Entry:
    """A cheaper section lowers what is still owed. It gives nothing back."""
    if not entry.unpaid or move.payment_option_id == entry.payment_option_id:
        return entry
    option = find(mine.tournament.payment_options, move.payment_option_id)
    price = option.price * entry.units if option else entry.nothing
    if entry.amount_paid:
        price = max(price, entry.amount_paid + entry.discount)
    entry = with_price(entry, min(price, move.credit), code_of(ctx, entry))
    return entry if option else without_fee(entry)


def move_to(mine: MyEntry, section_id: str, option_id: str | None) -> Amendment:
    """A section that offers the fee which they chose costs no more, whatever that fee is today."""
    tournament, entry = mine.tournament, mine.entry
    open_section(tournament, section_id, field="section_id")
    move = Amendment(
        section_id=section_id,
        rounds=entry.rounds,
        units=entry.units,
        credit=value_of(mine),
        price=entry.nothing,
    )
    if find(options_of(tournament, section_id), entry.payment_option_id):
        return move.but(payment_option_id=entry.payment_option_id)
    option = choose_option(tournament, section_id, option_id, mine.now, field="payment_option_id")
    return amendment_priced(move, option)


def value_of(mine: MyEntry) -> Money:
    """An entry that a director made with no fee counts as one at its section's lowest."""
    entry = mine.entry
    options = options_on_offer(mine.tournament, entry.section_id, mine.now)
    lowest = min((option.price for option in options), default=entry.nothing)
    if entry.price is None:
        return lowest * entry.units
    return entry.price + (entry.waived or entry.nothing)
