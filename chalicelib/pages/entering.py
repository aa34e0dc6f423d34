"""A guest's way in: choose a section, give details, pay, and see the order."""

import json
from typing import Any

from chalicelib.core.decoding import decode
from chalicelib.core.ids import digest, new_secret
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Form
from chalicelib.registrations import my_order
from chalicelib.registrations.commands import PlaceOrder
from chalicelib.registrations.models import AttemptState, Order
from chalicelib.registrations.place_order import place_order
from chalicelib.registrations.tokens import order_path
from chalicelib.registrations.views import OrderView
from chalicelib.tournaments.offer import show_offer
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/tournaments/{tournament_id}/register", Access.ANYONE)
def registration_form(ctx: Context, request: Request, tournament_id: str) -> Page:
    offer = show_offer(ctx, tournament_id)
    only = next(iter(offer.sections)) if len(offer.sections) == 1 else ""
    chosen = offer.sections.get(only or request.query.get("section", ""))
    # A refused form is shown again even if registration has closed, so that nothing typed is lost.
    can_enter = offer.is_open and chosen is not None and chosen.is_on_sale
    if not chosen or not (can_enter or request.method == "POST"):
        return Page("entering/choose_section.html", offer=offer)
    known = (
        {"email": ctx.actor.contact_email, "entries": [{"name": ctx.actor.name}]}
        if ctx.actor
        else {}
    )
    return Page(
        "entering/details.html",
        known,
        offer=offer,
        chosen=chosen,
        form_id=new_secret(),
    )


@pages.post("/tournaments/{tournament_id}/register", Access.ANYONE, shown_by=registration_form)
def register(ctx: Context, tournament_id: str, typed: dict[str, Any]) -> Redirect:
    form = Form(typed)
    # The form carries each price that it showed, so that no other can be charged.
    seen = form.value(f"prices.{form.value('entries.0.payment_option_id') or 'only'}")
    answers = {"email": typed.get("email"), "entries": typed.get("entries"), "expected_total": seen}
    # Pressed twice, a form is one order. Changed and sent again, it takes over its own hold.
    key = digest(json.dumps(typed)) if typed.get("form_id") else None
    return _onwards(ctx, place_order(ctx, tournament_id, decode(PlaceOrder, answers), key))


@pages.get("/orders/{order_id}", Access.TOKEN_HOLDER)
def order_page(ctx: Context, request: Request, order_id: str) -> Page:
    order = my_order.show_order(ctx, order_id, request.query.get("token"))
    offer = show_offer(ctx, order.tournament_id)
    return Page("entering/order.html", offer=offer, order=order, view=OrderView.of(ctx, order))


@pages.post("/orders/{order_id}/pay", Access.TOKEN_HOLDER, shown_by=order_page)
def resume_payment(ctx: Context, request: Request, order_id: str) -> Redirect:
    return _onwards(ctx, my_order.resume_payment(ctx, order_id, request.query.get("token")))


@pages.post("/orders/{order_id}/cancel", Access.TOKEN_HOLDER, shown_by=order_page)
def cancel(ctx: Context, request: Request, order_id: str) -> Redirect:
    return _onwards(ctx, my_order.cancel_order(ctx, order_id, request.query.get("token")))


def _onwards(ctx: Context, order: Order) -> Redirect:
    attempt = order.attempt_in(AttemptState.OPEN)
    return Redirect(attempt.url if attempt and attempt.url else order_path(ctx, order.id))
