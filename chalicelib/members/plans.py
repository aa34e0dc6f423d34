"""What a club sells. Dues keep the plan as it was, so no edit reaches what has been paid."""

from collections.abc import Sequence

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, MembershipPlan, Role
from chalicelib.clubs.store import save_club
from chalicelib.core.clock import say_date
from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.ids import new_id
from chalicelib.core.models import find, replacing, without
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.commands import MembershipPlanChanges, NewMembershipPlan
from chalicelib.members.standing import ClubMember

MOST_PLANS = 20


def plan_of(club: Club, plan_id: str) -> MembershipPlan:
    if plan := find(club.membership_plans, plan_id):
        return plan
    raise NotFound("plan")


def plan_on_sale(ctx: Context, club: Club, plan_id: str, *, field: str) -> MembershipPlan:
    if plan := find(club.plans_on_sale(ctx.now()), plan_id):
        return plan
    raise Invalid.at(field, "unknown_plan", "Choose one of the plans that the club offers now.")


def check_adds_time(plan: MembershipPlan, member: ClubMember | None, *, field: str) -> None:
    if plan.ends_on and member and member.expires_on and plan.ends_on <= member.expires_on:
        message = f"They are already a member through {say_date(plan.ends_on)}."
        raise Conflict("already_a_member", message, field=field)


@rereading
def add_plan(ctx: Context, club_id: str, command: NewMembershipPlan) -> MembershipPlan:
    club = club_for(ctx, club_id, Role.ADMIN)
    if len(club.membership_plans) >= MOST_PLANS:
        raise Conflict("limit_reached", f"A club has at most {MOST_PLANS} plans.")
    plan = _checked(ctx, club, new_id(), command)
    _save(ctx, club, [*club.membership_plans, plan])
    return plan


@rereading
def edit_plan(
    ctx: Context, club_id: str, plan_id: str, command: MembershipPlanChanges
) -> MembershipPlan:
    club = club_for(ctx, club_id, Role.ADMIN)
    before, changes = plan_of(club, plan_id), command.changed()
    club.check_version(command.version)
    kept = before.model_dump(exclude={"id", "price"}) | {"amount": before.price.decimal}
    if changes.get("months") or changes.get("ends_on"):
        kept |= {"months": None, "ends_on": None}
    plan = _checked(ctx, club, plan_id, decode(NewMembershipPlan, kept | changes))
    _save(ctx, club, replacing(club.membership_plans, plan))
    return plan


@rereading
def remove_plan(ctx: Context, club_id: str, plan_id: str) -> None:
    club = club_for(ctx, club_id, Role.ADMIN)
    _save(ctx, club, without(club.membership_plans, plan_of(club, plan_id)))


def _save(ctx: Context, club: Club, plans: Sequence[MembershipPlan]) -> None:
    saving = save_club(club.revised(membership_plans=list(plans)))
    ctx.table.commit(saving, store.mark_members_kept(club.id))


def _checked(ctx: Context, club: Club, plan_id: str, wanted: NewMembershipPlan) -> MembershipPlan:
    if bool(wanted.months) == bool(wanted.ends_on):
        raise Invalid.at("months", "required", "Give either a number of months or a last day.")
    if wanted.ends_on and wanted.ends_on < club.day_at(ctx.now()):
        raise Invalid.at("ends_on", "in_the_past", "Choose a day that has not passed.")
    price = Money.typed(wanted.amount, club.currency, field="amount")
    if price and price < (least := Money.card_minimum(club.currency)):
        raise Invalid.at("amount", "too_small", f"Enter 0, or at least {least}.")
    terms = wanted.pick(NewMembershipPlan)
    del terms["amount"]
    return MembershipPlan(id=plan_id, price=price, **terms)
