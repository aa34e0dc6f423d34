"""What a player does from their own page: pay, change the entry or withdraw."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Amount
from chalicelib.core.models import find
from chalicelib.gateways.context import Context
from chalicelib.pages import entry_fields
from chalicelib.pages.browser import KEPT_FOR_BACK
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.entering.orders import onwards
from chalicelib.pages.my_entry.own_page import MINE, entry_page, my_entry
from chalicelib.registrations.commands import AddRounds, BuyReEntry, MyChanges, Paying
from chalicelib.registrations.directing.teams import suggested_teams
from chalicelib.registrations.refund_rule import refund_on_withdrawing
from chalicelib.registrations.self_service import buy_more
from chalicelib.registrations.self_service.buy_re_entry import buy_re_entry
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry, withdraw_myself
from chalicelib.registrations.self_service.other_sections import open_moves
from chalicelib.registrations.self_service.views import MyEntryView
from chalicelib.registrations.tokens import entry_path
from chalicelib.rounds.my_rounds import change_entry, show_my_rounds
from chalicelib.tournaments.offer import show_offer
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


class ShownRounds(AddRounds):
    prices: dict[str, Amount] = {}  # of a round, by payment option, as the form showed them


def _mine(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> MyEntry:
    return show_my_entry(ctx, tournament_id, entry_id, request.query.get("token"))


@pages.post(f"{MINE}/pay", Access.TOKEN_HOLDER, shown_by=my_entry)
def pay(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: Paying
) -> Redirect:
    token = request.query.get("token")
    return onwards(ctx, buy_more.pay_what_is_owed(ctx, tournament_id, entry_id, token, command))


@pages.post(f"{MINE}/re-entry", Access.TOKEN_HOLDER, shown_by=my_entry)
def re_enter(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: BuyReEntry
) -> Redirect:
    token = request.query.get("token")
    return onwards(ctx, buy_re_entry(ctx, tournament_id, entry_id, token, command))


@pages.post(f"{MINE}/rounds", Access.TOKEN_HOLDER, shown_by=my_entry)
def add_rounds(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: ShownRounds
) -> Redirect:
    if len(command.prices) > 1 and not command.payment_option_id:
        raise Invalid.at("payment_option_id", "required", "Choose an entry fee.")
    seen = command.prices.get(command.payment_option_id or "only", Decimal(0)) * len(command.rounds)
    wanted = command.but(expected_total=seen)
    return onwards(
        ctx,
        buy_more.add_rounds(ctx, tournament_id, entry_id, request.query.get("token"), wanted),
    )


@pages.get(f"{MINE}/change", Access.TOKEN_HOLDER)
def change_form(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Page:
    """With ?section=, it asks that section's questions and names the difference in price."""
    mine = _mine(ctx, request, tournament_id, entry_id)
    tournament, entry = mine.tournament, mine.entry
    moves = open_moves(mine, show_offer(ctx, tournament_id))
    wanted = (request.query.get("section"), request.query.get("fee") or None)
    move = next(
        (each for each in moves if (each.section_id, each.payment_option_id) == wanted), None
    )
    option = find(tournament.payment_options, (move or entry).payment_option_id)
    section = tournament.section_even_if_removed((move or entry).section_id)
    inputs = entry_fields.for_players(tournament, section, [option] if option else [])
    view = MyEntryView.of(ctx, mine)
    teams = suggested_teams(ctx, tournament)
    rated_by = tournament.section_even_if_removed(entry.section_id).rated_by
    without = {body: body.federation not in entry.player.federation_ids for body in rated_by}
    page = entry_page(
        ctx,
        "change",
        mine,
        entry_fields.form_of(view) | {"not_a_member_yet": without},
        view=view,
        inputs=inputs,
        moves=moves,
        move=move,
        teams=teams,
        section=section,
        can_say_who=mine.can_say_who,
        kept_for_back=True,
    )
    page.headers |= KEPT_FOR_BACK
    return page


@pages.post(f"{MINE}/move", Access.TOKEN_HOLDER, shown_by=None)
def choose_section(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, typed: dict[str, Any]
) -> Page:
    """Saves nothing: it draws the form for the section that was tapped, with all that was typed."""
    page = change_form(ctx, request, tournament_id, entry_id)
    page.form = replace(page.form, values=page.form.values | typed)
    return page


@pages.post(f"{MINE}/change", Access.TOKEN_HOLDER, shown_by=change_form)
def change(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: MyChanges
) -> Redirect:
    order = change_entry(ctx, tournament_id, entry_id, request.query.get("token"), command)
    if order and order.is_held:
        return onwards(ctx, order)
    return Redirect(entry_path(ctx, _mine(ctx, request, tournament_id, entry_id).entry), "Saved.")


@pages.get(f"{MINE}/withdraw", Access.TOKEN_HOLDER)
def confirm_withdrawal(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Page:
    rounds = show_my_rounds(ctx, tournament_id, entry_id, request.query.get("token"))
    refund = refund_on_withdrawing(ctx, rounds.mine.tournament, rounds.mine.entry)
    return entry_page(ctx, "withdraw", rounds.mine, rounds=rounds, refund=refund)


@pages.post(f"{MINE}/withdraw", Access.TOKEN_HOLDER, shown_by=confirm_withdrawal)
def withdraw(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Redirect:
    withdraw_myself(ctx, tournament_id, entry_id, request.query.get("token"))
    entry = _mine(ctx, request, tournament_id, entry_id).entry
    return Redirect(entry_path(ctx, entry), f"{entry.player.name} is withdrawn.")
