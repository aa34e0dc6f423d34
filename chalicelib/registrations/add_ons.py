"""The add-ons that an entry asks for, and what they cost. No I/O."""

from collections.abc import Mapping

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.registrations.commands import WantedAddOn
from chalicelib.registrations.models import BoughtAddOn
from chalicelib.tournaments.fees.terms import AddOn
from chalicelib.tournaments.models import Tournament


def chosen_add_ons(
    tournament: Tournament, asked: Mapping[str, WantedAddOn], at: str
) -> list[BoughtAddOn]:
    wanted = {
        key: each
        for key, each in asked.items()
        if each.quantity != 0 and (each.quantity or each.choice or each.amount)
    }
    if wanted.keys() - {each.id for each in tournament.add_ons}:
        message = "An add-on that you chose is no longer on offer. Check the total and try again."
        raise Conflict("price_changed", message, field=f"{at}add_ons")
    return [
        _chosen(tournament, each, wanted[each.id], f"{at}add_ons.{each.id}.")
        for each in tournament.add_ons
        if each.id in wanted
    ]


def _chosen(tournament: Tournament, add_on: AddOn, wanted: WantedAddOn, at: str) -> BoughtAddOn:
    if add_on.price is None:
        least = Money.card_minimum(tournament.currency)
        gift = wanted.amount and Money.typed(wanted.amount, least.currency, field=f"{at}amount")
        if not gift or gift < least:
            raise Invalid.at(f"{at}amount", "below_minimum", f"Enter {least} or more.")
        return BoughtAddOn(id=add_on.id, name=add_on.name, price=gift, is_donation=True)
    quantity = wanted.quantity or 1
    if quantity > add_on.most_each:
        message = f"A player can have at most {add_on.most_each} of “{add_on.name}”."
        raise Invalid.at(f"{at}quantity", "out_of_range", message)
    if add_on.choices and wanted.choice not in add_on.choices:
        message = f"For “{add_on.name}”, choose one of: {', '.join(add_on.choices)}."
        raise Invalid.at(f"{at}choice", "invalid", message)
    return BoughtAddOn(
        id=add_on.id,
        name=add_on.name,
        choice=wanted.choice if add_on.choices else None,
        quantity=quantity,
        price=add_on.price * quantity,
    )


def as_priced_today(tournament: Tournament, bought: BoughtAddOn) -> BoughtAddOn:
    """One that has been removed keeps its last price."""
    add_on = find(tournament.add_ons, bought.id)
    if not add_on or add_on.price is None or bought.is_donation:
        return bought
    return bought.but(price=add_on.price * bought.quantity)
