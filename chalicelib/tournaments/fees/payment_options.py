"""Setting entry fees. An order freezes its prices, so no edit here touches a payment."""

from typing import Any

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import NewPaymentOption, PaymentOptionChanges
from chalicelib.tournaments.dates.schedule import settled_window
from chalicelib.tournaments.fees.only_for import OnlyFor
from chalicelib.tournaments.fees.pricing import is_by_card
from chalicelib.tournaments.models import (
    MOST_PAYMENT_OPTIONS,
    Ask,
    PaymentOption,
    PricesChanged,
    Tournament,
)
from chalicelib.tournaments.views import PaymentOptionView


@rereading
def add_option(ctx: Context, tournament_id: str, command: NewPaymentOption) -> PaymentOptionView:
    tournament = directed(ctx, tournament_id)
    if len(tournament.payment_options) >= MOST_PAYMENT_OPTIONS:
        message = f"A tournament has at most {MOST_PAYMENT_OPTIONS} payment options."
        raise Conflict("limit_reached", message)
    option = new_option(ctx, tournament, command)
    _save(ctx, tournament, [*tournament.payment_options, option])
    return PaymentOptionView.of(tournament, option)


@rereading
def edit_option(
    ctx: Context, tournament_id: str, option_id: str, command: PaymentOptionChanges
) -> PaymentOptionView:
    tournament = directed(ctx, tournament_id)
    option = tournament.payment_option(option_id)
    tournament.check_version(command.version)
    option = changed_option(ctx, tournament, option, command.changed())
    _save(ctx, tournament, replacing(tournament.payment_options, option), repriced=True)
    return PaymentOptionView.of(tournament, option)


@rereading
def remove_option(ctx: Context, tournament_id: str, option_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    option = tournament.payment_option(option_id)
    left = tournament.without_option(option.id)
    _save(ctx, left, left.payment_options)


def _save(
    ctx: Context, tournament: Tournament, options: list[PaymentOption], *, repriced: bool = False
) -> None:
    repricing = [post_job(ctx, PricesChanged(tournament_id=tournament.id))] if repriced else []
    ctx.table.commit(store.save_tournament(tournament.revised(payment_options=options)), *repricing)


def new_option(ctx: Context, tournament: Tournament, command: NewPaymentOption) -> PaymentOption:
    blank = PaymentOption(id=new_code(), description="", price=Money.zero(tournament.currency))
    return changed_option(ctx, tournament, blank, command.pick(NewPaymentOption))


def changed_option(
    ctx: Context, tournament: Tournament, before: PaymentOption, changes: dict[str, Any]
) -> PaymentOption:
    if "amount" in changes:
        changes["price"] = Money.typed(changes.pop("amount"), tournament.currency, field="amount")
    if (deduction := changes.get("prize_deduction")) is not None:
        typed = Money.typed(deduction, tournament.currency, field="prize_deduction")
        changes["prize_deduction"] = typed or None
    if only_for := changes.get("only_for"):
        only_for.check("only_for.")
        changes["only_for"] = None if only_for == OnlyFor() else only_for
    changes |= settled_window(tournament, before, changes)
    asked = {**before.fields, **changes.get("fields", {})}
    changes["fields"] = {name: Ask(ask) for name, ask in asked.items() if ask != "section_default"}
    option = before.but(**changes)
    if option.section_id:
        tournament.section(option.section_id, field="section_id")
    if is_by_card(option) and (option.price != before.price or before.pay_at_venue):
        check_chargeable(ctx, tournament, option.price)
    return option


def check_chargeable(ctx: Context, tournament: Tournament, price: Money) -> None:
    if price < (minimum := Money.card_minimum(price.currency)):
        raise Invalid.at("amount", "below_minimum", f"Cards cannot be charged under {minimum}.")
    if not show_merchant(ctx, tournament.club_id).takes_cards:
        message = "Connect Stripe in the club's settings before charging a fee."
        raise Conflict("stripe_not_connected", message, field="amount")
