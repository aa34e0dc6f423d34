from typing import Any

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.promos import store
from chalicelib.promos.commands import NewPromoCode, PromoCodeChanges
from chalicelib.promos.models import MOST_CODES, PromoCode
from chalicelib.promos.views import PromoCodeView
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.schedule import settled_window
from chalicelib.tournaments.fees.pricing import is_within
from chalicelib.tournaments.models import PricesChanged, Tournament
from chalicelib.tournaments.store import save_tournament


def list_codes(ctx: Context, tournament_id: str) -> list[PromoCodeView]:
    tournament = directed(ctx, tournament_id)
    return [
        PromoCodeView.of(tournament, each) for each in store.list_codes(ctx.table, tournament_id)
    ]


def show_code(ctx: Context, tournament_id: str, promo_id: str) -> PromoCodeView:
    tournament = directed(ctx, tournament_id)
    return PromoCodeView.of(tournament, store.get_code(ctx.table, tournament_id, promo_id))


@rereading
def add_code(ctx: Context, tournament_id: str, command: NewPromoCode) -> PromoCodeView:
    tournament = directed(ctx, tournament_id)
    blank = PromoCode(id=new_id(), tournament_id=tournament.id, code="")
    promo = _changed(tournament, blank, command.pick(NewPromoCode))
    ctx.table.commit(store.save_code(promo), _reserving_name(ctx, tournament, promo))
    return PromoCodeView.of(tournament, promo)


@rereading
def edit_code(
    ctx: Context, tournament_id: str, promo_id: str, command: PromoCodeChanges
) -> PromoCodeView:
    tournament = directed(ctx, tournament_id)
    before = store.get_code(ctx.table, tournament_id, promo_id)
    before.check_version(command.version)
    promo = _changed(tournament, before.revised(), command.changed())
    actions: list[Action] = [store.save_code(promo)]
    if promo.code != before.code:
        check_unused(before, "renamed", field="code")
        actions.append(_reserving_name(ctx, tournament, promo))
    if (promo.basis_points, promo.amount_off) != (before.basis_points, before.amount_off):
        actions.append(post_job(ctx, PricesChanged(tournament_id=tournament.id)))
    ctx.table.commit(*actions)
    return PromoCodeView.of(tournament, promo)


@rereading
def remove_code(ctx: Context, tournament_id: str, promo_id: str) -> None:
    promo = store.get_code(ctx.table, directed(ctx, tournament_id).id, promo_id)
    check_unused(promo, "deleted")
    ctx.table.commit(store.remove_unused(promo))


def check_unused(promo: PromoCode, verb: str, field: str | None = None) -> None:
    if promo.uses:
        message = f"A code that has been used cannot be {verb}. Turn it off instead."
        raise Conflict("code_in_use", message, field=field)


def _reserving_name(ctx: Context, tournament: Tournament, promo: PromoCode) -> Action:
    """Raises the tournament's version, so that two directors cannot add one code at once."""
    others = [each for each in store.list_codes(ctx.table, tournament.id) if each.id != promo.id]
    if any(each.code == promo.code for each in others):
        raise Conflict("code_exists", "This tournament already has that code.", field="code")
    if len(others) >= MOST_CODES:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_CODES} promo codes.")
    return save_tournament(tournament.revised())


def _changed(tournament: Tournament, before: PromoCode, changes: dict[str, Any]) -> PromoCode:
    if changes.keys() & {"percent_off", "amount_off"}:
        percent, amount = changes.pop("percent_off", None), changes.pop("amount_off", None)
        if bool(percent) == bool(amount):
            raise Invalid.at("percent_off", "required", "Enter either a percentage or an amount.")
        off = Money.typed(amount, tournament.currency, field="amount_off") if amount else None
        changes |= {"basis_points": int(percent * 100) if percent else None, "amount_off": off}
    return before.but(**changes | settled_window(tournament, before, changes))


def usable_code(ctx: Context, tournament_id: str, typed: str) -> PromoCode:
    """A code that is off, or out of its window, is as unknown to a player as any other."""
    for promo in store.list_codes(ctx.table, tournament_id):
        is_on = promo.active and is_within(promo.available_from, promo.available_until, ctx.now())
        if is_on and promo.code == typed.upper():
            return promo
    raise Invalid.at("promo_code", "unknown_code", "That code is not valid for this tournament.")


def has_codes(ctx: Context, tournament_id: str) -> bool:
    return any(promo.active for promo in store.list_codes(ctx.table, tournament_id))
