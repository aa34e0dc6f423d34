"""Setting entry fees. An order freezes its prices, so no edit here touches a payment."""

from typing import Any

from chalicelib.clubs.manage import show_club
from chalicelib.core.clock import to_instant
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import NewPaymentOption, PaymentOptionChanges
from chalicelib.tournaments.models import MOST_PAYMENT_OPTIONS, PaymentOption, Tournament
from chalicelib.tournaments.views import PaymentOptionView


@rereading
def add_option(ctx: Context, tournament_id: str, command: NewPaymentOption) -> PaymentOptionView:
    tournament = directed(ctx, tournament_id)
    if len(tournament.payment_options) >= MOST_PAYMENT_OPTIONS:
        message = f"A tournament has at most {MOST_PAYMENT_OPTIONS} payment options."
        raise Conflict("limit_reached", message)
    blank = PaymentOption(id=new_code(), description="", price=Money.zero(tournament.currency))
    option = _changed(ctx, tournament, blank, command.pick(NewPaymentOption))
    _save(ctx, tournament, [*tournament.payment_options, option])
    return PaymentOptionView.of(tournament, option)


@rereading
def edit_option(
    ctx: Context, tournament_id: str, option_id: str, command: PaymentOptionChanges
) -> PaymentOptionView:
    tournament = directed(ctx, tournament_id)
    option = tournament.payment_option(option_id)
    tournament.check_version(command.version)
    option = _changed(ctx, tournament, option, command.changed())
    _save(ctx, tournament, replacing(tournament.payment_options, option))
    return PaymentOptionView.of(tournament, option)


@rereading
def remove_option(ctx: Context, tournament_id: str, option_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    option = tournament.payment_option(option_id)
    _save(ctx, tournament, without(tournament.payment_options, option))


def _save(ctx: Context, tournament: Tournament, options: list[PaymentOption]) -> None:
    ctx.table.commit(store.save_tournament(tournament.revised(payment_options=options)))


def _changed(
    ctx: Context, tournament: Tournament, before: PaymentOption, changes: dict[str, Any]
) -> PaymentOption:
    if "amount" in changes:
        changes["price"] = Money.typed(changes.pop("amount"), tournament.currency, field="amount")
    for end in changes.keys() & {"available_from", "available_until"}:
        was = getattr(before, end)
        changes[end] = to_instant(changes[end], tournament.zone, field=end, was=was)
    option = before.but(**changes)
    if option.section_id:
        tournament.section(option.section_id, field="section_id")
    opens, closes = option.available_from, option.available_until
    if opens and closes and closes <= opens:
        raise Invalid.at("available_until", "before_start", "The end must come after the start.")
    if option.price and option.price != before.price:
        _check_chargeable(ctx, tournament, option.price)
    return option


def _check_chargeable(ctx: Context, tournament: Tournament, price: Money) -> None:
    if price < (minimum := Money.card_minimum(price.currency)):
        raise Invalid.at("amount", "below_minimum", f"Cards cannot be charged under {minimum}.")
    if not show_club(ctx, tournament.club_id).takes_cards:
        message = "Connect Stripe in the club's settings before charging a fee."
        raise Conflict("stripe_not_connected", message, field="amount")
