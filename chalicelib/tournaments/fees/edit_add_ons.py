"""Setting what is sold beside a seat. An entry keeps the name and the price of what it bought."""

from typing import Any

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.ids import new_code
from chalicelib.core.models import find, replacing, without
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.fees.commands import AddOnChanges, NewAddOn
from chalicelib.tournaments.fees.payment_options import check_chargeable
from chalicelib.tournaments.fees.terms import MOST_ADD_ONS, AddOn
from chalicelib.tournaments.fees.views import AddOnView
from chalicelib.tournaments.models import PricesChanged, Tournament


@rereading
def add_add_on(ctx: Context, tournament_id: str, command: NewAddOn) -> AddOnView:
    tournament = directed(ctx, tournament_id)
    if len(tournament.add_ons) >= MOST_ADD_ONS:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_ADD_ONS} add-ons.")
    blank = AddOn(id=new_code(), name="", price=Money.zero(tournament.currency))
    add_on = _changed(ctx, tournament, blank, command.pick(NewAddOn))
    ctx.table.commit(
        store.save_tournament(tournament.revised(add_ons=[*tournament.add_ons, add_on]))
    )
    return AddOnView.of(add_on)


@rereading
def edit_add_on(
    ctx: Context, tournament_id: str, add_on_id: str, command: AddOnChanges
) -> AddOnView:
    tournament = directed(ctx, tournament_id)
    before = add_on_of(tournament, add_on_id)
    tournament.check_version(command.version)
    add_on = _changed(ctx, tournament, before, command.changed())
    ctx.table.commit(
        store.save_tournament(tournament.revised(add_ons=replacing(tournament.add_ons, add_on))),
        post_job(ctx, PricesChanged(tournament_id=tournament.id)),
    )
    return AddOnView.of(add_on)


@rereading
def remove_add_on(ctx: Context, tournament_id: str, add_on_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    left = without(tournament.add_ons, add_on_of(tournament, add_on_id))
    ctx.table.commit(store.save_tournament(tournament.revised(add_ons=left)))


def add_on_of(tournament: Tournament, add_on_id: str) -> AddOn:
    if add_on := find(tournament.add_ons, add_on_id):
        return add_on
    raise NotFound("add-on")


def _changed(ctx: Context, tournament: Tournament, before: AddOn, changes: dict[str, Any]) -> AddOn:
    price = before.price
    if "amount" in changes:
        amount = changes.pop("amount")
        price = None if amount is None else Money.typed(amount, tournament.currency, field="amount")
    if changes.pop("donation", before.price is None and price is None):
        price = None
        changes |= {"choices": [], "limit": None, "most_each": 1}
    elif price is None:
        raise Invalid.at("amount", "required", "Enter the price.")
    least = Money.card_minimum(tournament.currency) if price is None else price
    if least and price != before.price and not _is_paid_at_the_venue(tournament):
        check_chargeable(ctx, tournament, least)
    add_on = before.but(price=price, **changes)
    return add_on.but(choices=list(dict.fromkeys(add_on.choices)))


def _is_paid_at_the_venue(tournament: Tournament) -> bool:
    """Add-ons are paid for as the entry is."""
    options = tournament.payment_options
    return bool(options) and all(each.pay_at_venue for each in options)
