"""A guest's way in: choose a section, give details for one player or several, and go to pay."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Problem
from chalicelib.core.ids import digest, new_secret
from chalicelib.gateways.context import Context
from chalicelib.pages import entry_fields
from chalicelib.pages.browser import KEPT_FOR_BACK
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.entering.form_edits import PERSONAL, edited, first_player, forget_typed_over
from chalicelib.pages.entering.order_form import (
    Shown,
    Values,
    fingerprint,
    players_in,
    price_asked,
    quote_for,
)
from chalicelib.pages.entering.orders import onwards
from chalicelib.players.models import Profile
from chalicelib.players.profiles import my_profiles
from chalicelib.promos.manage import has_codes
from chalicelib.registrations.commands import PlaceOrder
from chalicelib.registrations.directing.teams import suggested_teams
from chalicelib.registrations.models import MOST_LINES, OrderStatus
from chalicelib.registrations.orders.joining import plans_with
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.tokens import order_path
from chalicelib.tournaments.offer import Offer, SectionOffer, show_offer, show_stock
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

REGISTER = "/tournaments/{tournament_id}/register"
_GIVEN_UP = (OrderStatus.CANCELLED, OrderStatus.EXPIRED, OrderStatus.REPLACED)


@dataclass(frozen=True)
class FormPlayer:
    chosen: SectionOffer
    inputs: list[entry_fields.Input]


@pages.get(REGISTER, Access.ANYONE)
def registration_form(
    ctx: Context, request: Request, tournament_id: str, typed: Values | None
) -> Page:
    offer = show_offer(ctx, tournament_id)
    # A refused form is shown again even if registration has closed, so that nothing typed is lost.
    if typed and players_in(typed):
        return _form(ctx, offer, typed)
    only = next(iter(offer.sections)) if len(offer.sections) == 1 else ""
    chosen = offer.sections.get(only or request.query.get("section", ""))
    if not (offer.is_open and chosen and chosen.is_on_sale):
        return Page("entering/choose_section.html", offer=offer)
    known = first_player(_profiles(ctx))
    blank = {
        "email": ctx.actor and ctx.actor.contact_email,
        "entries": [known | {"section_id": chosen.section.id}],
        "waitlist": chosen.seats.left == 0,
    }
    return _form(ctx, offer, blank)


def _profiles(ctx: Context) -> list[Profile]:
    return [each for each in my_profiles(ctx) if str(each.details.name)] if ctx.actor else []


def _asks_for_dues(values: Values) -> bool:
    return any(each.get("membership_plan_id") for each in players_in(values))


def _form(
    ctx: Context,
    offer: Offer,
    values: Values,
    *,
    asks_again: bool = False,
    cleared: Sequence[str] = (),
) -> Page:
    tournament, first = offer.tournament, next(iter(offer.sections.values()))
    sections = [
        offer.sections.get(str(each.get("section_id")), first) for each in players_in(values)
    ]
    may_cost = any(option.price for each in sections for option in each.options)
    short = [
        each.section.id
        for each in sections
        if each.seats.left is not None and each.seats.left < sections.count(each)
    ]
    quoted = quoted_for = None
    has_siblings = tournament.sibling_discount and may_cost and sections[1:]
    is_worked_out = any([tournament.add_ons, has_siblings, *(e.goes_by_player for e in sections)])
    is_worked_out = is_worked_out or _asks_for_dues(values)
    values = values | {"worked_out": is_worked_out}
    if values.get("promo_code") or (is_worked_out and (asks_again or "quoted_total" in values)):
        with suppress(Problem):
            quoted = quote_for(ctx, tournament.id, values)
            quoted_for = fingerprint(price_asked(values))
    page = Page(
        "entering/details.html",
        values,
        offer=offer,
        cards=[
            FormPlayer(each, entry_fields.for_players(tournament, each.section, each.options))
            for each in sections
        ],
        profiles=_profiles(ctx),
        personal=PERSONAL,
        cleared=cleared,
        kept_for_back=True,
        teams=suggested_teams(ctx.for_show(), tournament),
        takes_codes=may_cost and has_codes(ctx, tournament.id),
        may_wait=any(map(tournament.has_waitlist, short)),
        is_worked_out=is_worked_out,
        names=[each.get("name") or "Player" for each in players_in(values)],
        plans=plans_with(ctx, offer.club, tournament),
        stock=show_stock(ctx, tournament),
        quoted=quoted,
        quoted_for=quoted_for,
        asks_again=asks_again,
        has_room=len(sections) < MOST_LINES,
        form_id=new_secret(),
    )
    page.headers |= KEPT_FOR_BACK
    return page


@pages.post(REGISTER, Access.ANYONE, shown_by=registration_form)
def register(ctx: Context, tournament_id: str, typed: Values) -> Page | Redirect:
    if _asks_for_dues(typed):
        typed = typed | {"worked_out": "true"}
    shown, profiles = decode(Shown, typed), _profiles(ctx)
    cleared = forget_typed_over(typed, profiles)
    if cleared or shown.action not in (None, "quote"):
        values = edited(typed, shown.action or "", profiles)
        return _form(ctx, show_offer(ctx, tournament_id), values, cleared=cleared)
    seen = None if shown.action else shown.total_for(price_asked(typed))
    if seen is None or shown.worked_out:
        total = Decimal(quote_for(ctx, tournament_id, typed).total)  # or names what is wrong
        if shown.worked_out and not (shown.action or total or seen):
            seen = total  # there is no payment to agree to
        if seen != total:
            return _form(ctx, show_offer(ctx, tournament_id), typed, asks_again=not shown.action)
    answers = {name: typed[name] for name in PlaceOrder.model_fields if name in typed}
    command = decode(PlaceOrder, answers | {"expected_total": seen})
    # Pressed twice, a form is one order. Changed and sent again, it takes over its own hold.
    key = digest(json.dumps(typed)) if typed.get("form_id") else None
    order = place_order(ctx, tournament_id, command, key)
    while key and order.status in _GIVEN_UP:  # they have come Back to a form that was sent before
        order = place_order(ctx, tournament_id, command, digest(key, order.id))
    if order.waiting_ids or Decimal(order.total.decimal) != seen:
        return Redirect(order_path(ctx, order.id))  # it says who waits, and has its own Pay button
    return onwards(ctx, order)
