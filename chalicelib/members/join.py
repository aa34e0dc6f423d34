"""A guest joins or renews, by card and with no account."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from decimal import Decimal

from chalicelib.clubs.connect import show_merchant
from chalicelib.clubs.models import Club, MembershipPlan
from chalicelib.core.errors import Busy, Conflict, IdempotencyMismatch, Invalid, NotFound
from chalicelib.core.ids import digest, new_id
from chalicelib.gateways.allowances import MailAllowance
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.commands import JoinClub, NewMember
from chalicelib.members.models import DuesLine, DuesOrder, DuesOrderStatus, Joiner
from chalicelib.members.plans import check_adds_time, plan_on_sale
from chalicelib.members.seller import DUES
from chalicelib.members.standing import find_member
from chalicelib.payments.checkout import open_checkout
from chalicelib.payments.settle import commit_order, settle
from chalicelib.payments.shares import DUES_SHARE

TIME_TO_PAY = timedelta(minutes=30)
_FREE = MailAllowance("confirmations of free memberships", 10, "Try again tomorrow.")


def join_club(
    ctx: Context, club_id: str, command: JoinClub, request_key: str | None = None
) -> DuesOrder:
    """Repeating a request under its key gives the same order, as it stands now."""
    order_id = ctx.sign("dues-order-id", club_id, request_key) if request_key else new_id()
    order = _place(ctx, club_id, command, order_id)
    if order.is_held:
        return open_checkout(ctx, DUES, order.id)
    DUES.follow_up(ctx, order)
    return order


@rereading
def _place(ctx: Context, club_id: str, command: JoinClub, order_id: str) -> DuesOrder:
    request_hash = digest(command.model_dump_json(exclude_defaults=True))
    if earlier := store.find_order(ctx.table, order_id):
        if earlier.request_hash != request_hash:
            raise IdempotencyMismatch
        return earlier
    club = show_merchant(ctx, club_id)
    plan = plan_on_sale(ctx, club, command.plan_id, field="plan_id")
    people = joiners(ctx, club, plan, command.players, command.email)
    check_covers(plan, len(people))
    order = DuesOrder(
        id=order_id,
        club_id=club.id,
        email=command.email,
        status=DuesOrderStatus.PENDING_PAYMENT,
        lines=[
            DuesLine(id=new_dues_id(), plan=plan, people=people[first : first + plan.covers])
            for first in range(0, len(people), plan.covers)
        ],
        currency=plan.price.currency,
        placed_at=ctx.now(),
        held_until=ctx.now() + TIME_TO_PAY,
        request_hash=request_hash,
    )
    if command.expected_total not in (None, Decimal(order.total.decimal)):
        raise Conflict("price_changed", f"The total is now {order.total}. Nothing was charged.")
    if not order.total:
        granting = DUES.fulfil(ctx, order.but(version=0), None)
        return commit_order(ctx, order, [*granting, *_FREE.spending(ctx, order.email)])
    club.account_to_charge()
    return commit_order(ctx, order, [store.save_order(order)])


def new_dues_id() -> str:
    return DUES_SHARE + new_id()


def joiners(
    ctx: Context, club: Club, plan: MembershipPlan, wanted: Sequence[NewMember], email: str | None
) -> list[Joiner]:
    people = [each.details() for each in wanted]
    for index, details in enumerate(people):
        field = f"players.{index}.name"
        if any(details.name.key == earlier.name.key for earlier in people[:index]):
            raise Invalid.at(field, "listed_twice", "This name is listed twice.")
        if plan.ends_on:
            check_adds_time(plan, find_member(ctx, club, details, email), field=field)
    return [Joiner(details=details) for details in people]


def check_covers(plan: MembershipPlan, people: int) -> None:
    """A plan for one is bought once for each person, and a family's only once."""
    if 1 < plan.covers < people:
        raise Invalid.at("plan_id", "too_many", f"{plan.name} covers up to {plan.covers} people.")


def show_order(ctx: Context, order_id: str, token: str | None) -> DuesOrder:
    """The payer often comes back before the webhook does, so ask Stripe."""
    if not ctx.is_signed(token, "membership-order", order_id):
        raise NotFound("order")
    with suppress(Busy):
        return settle(ctx, DUES, order_id)
    return DUES.get(ctx, order_id)


def resume_payment(ctx: Context, order_id: str, token: str | None) -> DuesOrder:
    return open_checkout(ctx, DUES, show_order(ctx, order_id, token).id)
