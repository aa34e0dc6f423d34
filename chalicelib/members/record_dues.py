"""What a director does for a member: takes cash or a check, or corrects the last day."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, MembersChanged, MembershipPlan, Role
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import digest, new_id
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.browse import show_member
from chalicelib.members.commands import RecordDues, SetMembershipEnd
from chalicelib.members.enrol import apply_dues, granting, saving_with, term_of
from chalicelib.members.join import joiners, new_dues_id
from chalicelib.members.models import ApplyDues, Dues, Joiner, MembershipTerm
from chalicelib.members.plans import check_adds_time, plan_on_sale
from chalicelib.members.standing import ClubMember, members_by_id
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Books, Payment, PaymentAt
from chalicelib.payments.shares import DUES_SHARE
from chalicelib.payments.store import save_payment


def record_dues(
    ctx: Context,
    club_id: str,
    command: RecordDues,
    *,
    form_id: str | None = None,
    till: Books | None = None,
) -> Dues:
    """A form that is sent twice records them once. `till` is the desk whose cash box has them."""
    sent = form_id and DUES_SHARE + digest(form_id, command.model_dump_json())[:32]
    dues_id = sent or new_dues_id()
    _record(ctx, club_id, command, dues_id, till or Books(club_id=club_id))
    apply_dues(ctx, ApplyDues(club_id=club_id, dues_id=dues_id))
    return store.get_dues(ctx.table, club_id, dues_id)


@rereading
def _record(ctx: Context, club_id: str, command: RecordDues, dues_id: str, till: Books) -> None:
    club = club_for(ctx, club_id, Role.TD)
    if store.find_dues(ctx.table, club_id, [dues_id]):
        return
    plan = plan_on_sale(ctx, club, command.plan_id, field="plan_id")
    known = _known(ctx, club, plan, command)
    people = [Joiner(player_id=each.player.id) for each in known]
    people += joiners(ctx, club, plan, command.players, command.email)
    if not people:
        raise Invalid.at("players.0.name", "required", "Enter the member’s name.")
    if len(people) > plan.covers:
        message = f"{plan.name} covers only {plan.covers}. Record the others separately."
        raise Invalid.at("plan_id", "too_many", message)
    payment = _payment(ctx, plan, command, dues_id, till)
    dues = Dues(
        id=dues_id,
        club_id=club_id,
        plan=plan,
        people=people,
        email=command.email or next((each.email for each in known), None),
        payment=PaymentAt.about(payment) if payment else None,
        recorded_by=ctx.require_actor().label,
        paid_at=ctx.now(),
        paid_on=club.day_at(ctx.now()),
    )
    # Saved over the version that was counted, so of two directors at once the second is refused.
    terms = (saving_with(each.own, term_of(dues)) for each in known)
    ctx.table.commit(*granting(ctx, dues), *terms, *([save_payment(payment)] if payment else []))


def _known(ctx: Context, club: Club, plan: MembershipPlan, command: RecordDues) -> list[ClubMember]:
    found = members_by_id(ctx, club, command.player_ids)
    if not all(each in found and found[each].player.is_listed for each in command.player_ids):
        raise Invalid.at("player_ids", "unknown_player", "Choose one of this club's players.")
    members = list({found[each].player.id: found[each] for each in command.player_ids}.values())
    if members and command.terms_seen not in (None, len(members[0].terms)):
        message = f"{members[0].player.name}’s membership has just changed. Nothing was recorded."
        raise Conflict("already_paid", message)
    for member in members:
        check_adds_time(plan, member, field="plan_id")
    return members


def _payment(
    ctx: Context, plan: MembershipPlan, command: RecordDues, dues_id: str, till: Books
) -> Payment | None:
    amount = plan.price
    if command.amount is not None:
        amount = Money.typed(command.amount, amount.currency, field="amount")
    if not amount:
        return None
    return Payment(
        id=new_id(),
        tournament_id=till.tournament_id,
        club_id=till.club_id,
        in_person=command.method,
        note=command.note,
        amount=amount,
        shares={dues_id: amount},
        platform_fee=amount * 0,
        paid_at=ctx.now(),
    )


@rereading
def set_end(ctx: Context, club_id: str, player_id: str, command: SetMembershipEnd) -> None:
    member = show_member(ctx, club_id, player_id)
    if command.expires_on == member.expires_on:
        return
    term = MembershipTerm(
        at=ctx.now(),
        on=member.today,
        ends_on=command.expires_on,
        corrects=member.player.all_ids,
        by=ctx.require_actor().label,
    )
    ctx.table.commit(
        saving_with(member.own, term),
        store.mark_members_kept(club_id),
        post_job(ctx, MembersChanged(club_id=club_id)),
    )
