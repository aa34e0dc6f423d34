"""A guest joins or renews."""

import json
from decimal import Decimal
from math import ceil
from typing import Any

from chalicelib.clubs.connect import show_merchant
from chalicelib.clubs.manage import show_club
from chalicelib.clubs.roles import role_in
from chalicelib.core.decoding import decode
from chalicelib.core.fields import Amount, Id
from chalicelib.core.ids import digest, new_secret
from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.members import join
from chalicelib.members.commands import JoinClub
from chalicelib.members.models import DuesOrder, DuesOrderStatus
from chalicelib.members.renewal_links import renewing
from chalicelib.members.seller import order_path
from chalicelib.members.views import MembershipOrderView
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.payments.payable import AttemptState
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

JOIN = "/clubs/{club_id}/membership"
ORDER = "/membership-orders/{membership_order_id}"


class PricesShown(Query):
    prices: dict[Id, Amount] = {}  # by plan


@pages.get(JOIN, Access.ANYONE)
def join_form(ctx: Context, request: Request, club_id: str) -> Page:
    club = show_merchant(ctx, club_id)
    plans = club.plans_on_sale(ctx.now())
    values: dict[str, Any] = {
        "email": ctx.actor and ctx.actor.contact_email,
        "plan_id": plans[0].id if len(plans) == 1 else None,
    }
    if members := renewing(ctx, club, request.query.get("for", ""), request.query.get("token")):
        plan = members[0].renewal_among(plans)
        names = [{"name": str(each.player.name)} for each in members]
        values = {"email": members[0].email, "plan_id": plan and plan.id, "players": names}
    role = role_in(ctx, club_id)
    return Page(
        "members/join.html",
        values,
        club=club,
        role=role,
        plans=plans,
        form_id=new_secret(),
        kept_for_back=True,
    )


@pages.post(JOIN, Access.ANYONE, shown_by=join_form)
def join_or_renew(ctx: Context, club_id: str, typed: dict[str, Any]) -> Redirect:
    command = decode(
        JoinClub, {name: typed[name] for name in JoinClub.model_fields if name in typed}
    )
    command = command.but(expected_total=_total_seen(ctx, club_id, command, typed))
    # Pressed twice, a form is one order.
    key = digest(json.dumps(typed)) if typed.get("form_id") else None
    order = join.join_club(ctx, club_id, command, key)
    while key and order.status is DuesOrderStatus.EXPIRED:  # they have come Back to it
        order = join.join_club(ctx, club_id, command, digest(key, order.id))
    return _onwards(ctx, order)


def _total_seen(
    ctx: Context, club_id: str, command: JoinClub, typed: dict[str, Any]
) -> Decimal | None:
    price = decode(PricesShown, typed).prices.get(command.plan_id)
    for plan in show_club(ctx, club_id).membership_plans:
        if plan.id == command.plan_id and price is not None:
            return price * ceil(len(command.players) / plan.covers)
    return None


@pages.get(ORDER, Access.TOKEN_HOLDER)
def order_page(ctx: Context, request: Request, membership_order_id: str) -> Page:
    order = join.show_order(ctx, membership_order_id, request.query.get("token"))
    view, club = MembershipOrderView.of(ctx, order), show_club(ctx, order.club_id)
    return Page("members/order.html", order=order, view=view, club=club)


@pages.post(f"{ORDER}/pay", Access.TOKEN_HOLDER, shown_by=order_page)
def resume_payment(ctx: Context, request: Request, membership_order_id: str) -> Redirect:
    return _onwards(ctx, join.resume_payment(ctx, membership_order_id, request.query.get("token")))


def _onwards(ctx: Context, order: DuesOrder) -> Redirect:
    attempt = order.attempt_in(AttemptState.OPEN)
    return Redirect(attempt.url if attempt and attempt.url else order_path(ctx, order.id))
