"""The Members tab: the list, each member's terms, and their dues."""

from typing import Any

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.ids import new_secret
from chalicelib.gateways.context import Context
from chalicelib.members import browse, record_dues
from chalicelib.members.commands import MemberFilter, RecordDues, SetMembershipEnd
from chalicelib.members.views import DuesView
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.pages.players.players import club_page
from chalicelib.treasury import dues_refunds
from chalicelib.treasury.commands import NewRefund
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

MEMBERS = "/clubs/{club_id}/members"
MEMBER = MEMBERS + "/{player_id}"
DUES = "/clubs/{club_id}/dues/{dues_id}"


@pages.get(MEMBERS, Access.TD)
def members_page(ctx: Context, request: Request, club_id: str, query: MemberFilter) -> Page:
    members = browse.all_members(ctx, club_id)
    return club_page(
        ctx,
        club_id,
        "members/list.html",
        query,
        current=sum(each.is_current for each in members),
        lapsed=sum(each.has_lapsed for each in members),
        shown=paged(browse.matching(members, query), request),
        troubled=browse.payments_in_trouble(ctx, club_id),
    )


@pages.get(f"{MEMBERS}.csv", Access.TD)
def download_members(ctx: Context, club_id: str, query: MemberFilter) -> Reply:
    body = browse.export_members(ctx, club_id, query)
    return download(body, "text/csv; charset=utf-8", "members.csv")


@pages.get("/clubs/{club_id}/add-member", Access.TD)
def add_form(ctx: Context, club_id: str) -> Page:
    plans = club_for(ctx, club_id, Role.TD).plans_on_sale(ctx.now())
    values = {"method": "cash", "plan_id": plans[0].id if len(plans) == 1 else None}
    return club_page(ctx, club_id, "members/add.html", values, plans=plans, form_id=new_secret())


@pages.post("/clubs/{club_id}/add-member", Access.TD, shown_by=add_form)
def add_member(ctx: Context, club_id: str, typed: dict[str, Any]) -> Redirect:
    club_for(ctx, club_id, Role.TD)
    command = decode(RecordDues, {name: typed[name] for name in typed.keys() - {"form_id"}})
    form_id = str(typed.get("form_id") or "")
    dues = record_dues.record_dues(ctx, club_id, command, form_id=form_id)
    return _to_member(club_id, str(dues.people[0].player_id), "The dues are recorded.")


@pages.get(MEMBER, Access.TD)
def member_page(ctx: Context, club_id: str, player_id: str) -> Page:
    member = browse.show_member(ctx, club_id, player_id)
    plans = club_for(ctx, club_id, Role.TD).plans_on_sale(ctx.now())
    plan, dues = member.renewal_among(plans), browse.dues_of(ctx, member)
    return club_page(
        ctx,
        club_id,
        "members/member.html",
        {"method": "cash", "plan_id": plan and plan.id, "expires_on": member.expires_on},
        member=member,
        plans=plans,
        payments=browse.payments_for(ctx, dues),
        family=browse.family_of(ctx, member, dues),
    )


@pages.post(f"{MEMBER}/dues", Access.TD, shown_by=member_page)
def take_dues(ctx: Context, club_id: str, player_id: str, command: RecordDues) -> Redirect:
    others = [each for each in command.player_ids if each != player_id]
    record_dues.record_dues(ctx, club_id, command.but(player_ids=[player_id, *others]))
    return _to_member(club_id, player_id, "The dues are recorded.")


@pages.post(MEMBER, Access.TD, shown_by=member_page)
def set_end(ctx: Context, club_id: str, player_id: str, command: SetMembershipEnd) -> Redirect:
    record_dues.set_end(ctx, club_id, player_id, command)
    return _to_member(club_id, player_id, "Saved.")


def _to_member(club_id: str, player_id: str, notice: str) -> Redirect:
    return Redirect(MEMBER.format(club_id=club_id, player_id=player_id), notice)


@pages.get(DUES, Access.TD)
def dues_page(ctx: Context, club_id: str, dues_id: str) -> Page:
    dues, payment = browse.show_dues(ctx, club_id, dues_id)
    left = payment.left.get(dues.id) if payment else None
    return club_page(
        ctx,
        club_id,
        "members/dues.html",
        {"amount": left and left.decimal},
        dues=dues,
        view=DuesView.of(ctx, dues),
        payment=payment,
        left=left,
    )


@pages.post(DUES, Access.TD, shown_by=dues_page)
def refund(ctx: Context, club_id: str, dues_id: str, command: NewRefund) -> Redirect:
    browse.show_dues(ctx, club_id, dues_id)
    if command.amount is None:  # to the API that means everything, but here it is a slip
        raise Invalid.at("amount", "required", "Enter the amount to refund.")
    made = dues_refunds.refund_dues(ctx, club_id, dues_id, command)
    notice = f"A refund of {made.amount} is {'requested' if made.is_unsent else 'recorded'}."
    return Redirect(DUES.format(club_id=club_id, dues_id=dues_id), notice)


@pages.post(f"{DUES}/remove", Access.TD, shown_by=dues_page)
def strike_out(ctx: Context, club_id: str, dues_id: str) -> Redirect:
    dues_refunds.strike_out_dues(ctx, club_id, dues_id)
    return Redirect(DUES.format(club_id=club_id, dues_id=dues_id), "The payment is struck out.")
