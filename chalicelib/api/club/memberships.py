from pydantic import Field

from chalicelib.api.door import Api, held_token
from chalicelib.api.idempotency import request_key
from chalicelib.clubs.manage import show_club
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.members import browse, join, plans, record_dues
from chalicelib.members.commands import (
    JoinClub,
    MemberFilter,
    MembershipPlanChanges,
    NewMembershipPlan,
    RecordDues,
    SetMembershipEnd,
)
from chalicelib.members.views import (
    DuesView,
    MembershipOrderView,
    MembershipPlanView,
    MembershipView,
)
from chalicelib.treasury import dues_refunds
from chalicelib.treasury.commands import NewRefund
from chalicelib.treasury.views import PaymentView, RefundView
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

api = Api(__name__)

PLANS = "/clubs/{club_id}/membership-plans"
MEMBERSHIPS = "/clubs/{club_id}/memberships"
ORDER = "/membership-orders/{membership_order_id}"
DUES = "/clubs/{club_id}/dues"


class PaidDuesView(DuesView):
    payment: PaymentView | None = Field(description="Null if they were free, or are struck out.")


@api.get(PLANS, Access.ANYONE)
def list_membership_plans(ctx: Context, club_id: str) -> Listing[MembershipPlanView]:
    return Listing(items=list(map(MembershipPlanView.of, show_club(ctx, club_id).membership_plans)))


@api.create(PLANS, Access.ADMIN)
def add_membership_plan(
    ctx: Context, club_id: str, command: NewMembershipPlan
) -> MembershipPlanView:
    return MembershipPlanView.of(plans.add_plan(ctx, club_id, command))


@api.patch(PLANS + "/{plan_id}", Access.ADMIN)
def edit_membership_plan(
    ctx: Context, club_id: str, plan_id: str, command: MembershipPlanChanges
) -> MembershipPlanView:
    """`version` is the club's."""
    return MembershipPlanView.of(plans.edit_plan(ctx, club_id, plan_id, command))


@api.delete(PLANS + "/{plan_id}", Access.ADMIN)
def remove_membership_plan(ctx: Context, club_id: str, plan_id: str) -> None:
    """Its members keep their time."""
    plans.remove_plan(ctx, club_id, plan_id)


@api.create("/clubs/{club_id}/membership-orders", Access.ANYONE, minds_its_own_key=True)
def join_or_renew(
    ctx: Context, request: Request, club_id: str, command: JoinClub
) -> MembershipOrderView:
    """It can be paid for 30 minutes. A name and address that the club knows is a renewal."""
    return MembershipOrderView.of(ctx, join.join_club(ctx, club_id, command, request_key(request)))


@api.get(ORDER, Access.TOKEN_HOLDER)
def show_membership_order(
    ctx: Context, request: Request, membership_order_id: str
) -> MembershipOrderView:
    order = join.show_order(ctx, membership_order_id, held_token(request))
    return MembershipOrderView.of(ctx, order)


@api.post(f"{ORDER}/checkout", Access.TOKEN_HOLDER)
def resume_paying_dues(
    ctx: Context, request: Request, membership_order_id: str
) -> MembershipOrderView:
    order = join.resume_payment(ctx, membership_order_id, held_token(request))
    return MembershipOrderView.of(ctx, order)


@api.get(MEMBERSHIPS, Access.TD)
def list_memberships(ctx: Context, club_id: str, query: MemberFilter) -> Listing[MembershipView]:
    """Current and lapsed."""
    return browse.page_of_members(ctx, club_id, query).shown_as(MembershipView.of)


@api.get(f"{MEMBERSHIPS}.csv", Access.TD)
def export_memberships(ctx: Context, club_id: str, query: MemberFilter) -> Reply:
    body = browse.export_members(ctx, club_id, query)
    return download(body, "text/csv; charset=utf-8", "members.csv")


@api.get(MEMBERSHIPS + "/{player_id}", Access.TD)
def show_membership(ctx: Context, club_id: str, player_id: str) -> MembershipView:
    return MembershipView.of(browse.show_member(ctx, club_id, player_id))


@api.put(MEMBERSHIPS + "/{player_id}", Access.TD)
def set_membership_end(
    ctx: Context, club_id: str, player_id: str, command: SetMembershipEnd
) -> MembershipView:
    """With no payment. It is kept among their terms, with your name."""
    record_dues.set_end(ctx, club_id, player_id, command)
    return show_membership(ctx, club_id, player_id)


@api.create(DUES, Access.TD)
def take_dues(ctx: Context, club_id: str, command: RecordDues) -> PaidDuesView:
    """Cash or a check."""
    return show_dues(ctx, club_id, record_dues.record_dues(ctx, club_id, command).id)


@api.get(DUES + "/{dues_id}", Access.TD)
def show_dues(ctx: Context, club_id: str, dues_id: str) -> PaidDuesView:
    dues, payment = browse.show_dues(ctx, club_id, dues_id)
    return PaidDuesView.of(ctx, dues, payment=PaymentView.of(payment) if payment else None)


@api.create(DUES + "/{dues_id}/refunds", Access.TD)
def refund_dues(ctx: Context, club_id: str, dues_id: str, command: NewRefund) -> RefundView:
    """Once all of them have gone back, so has the time that they bought."""
    return RefundView.of(dues_refunds.refund_dues(ctx, club_id, dues_id, command))


@api.delete(DUES + "/{dues_id}", Access.TD)
def strike_out_dues(ctx: Context, club_id: str, dues_id: str) -> None:
    """Cash or a check that was recorded by mistake, or bounced."""
    dues_refunds.strike_out_dues(ctx, club_id, dues_id)
