"""Joining the club within an entry: the dues are one more share of the order's payment."""

from collections.abc import Sequence

from chalicelib.clubs.connect import as_merchant
from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club, MembershipPlan
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store as members
from chalicelib.members.enrol import granting
from chalicelib.members.join import new_dues_id
from chalicelib.members.models import Dues, DuesLine, Joiner
from chalicelib.members.plans import check_adds_time
from chalicelib.members.standing import find_member
from chalicelib.payments.models import PaymentAt, Placement
from chalicelib.payments.store import find_payments
from chalicelib.registrations import store
from chalicelib.registrations.commands import Joining
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def plans_with(ctx: Context, club: Club, tournament: Tournament) -> list[MembershipPlan]:
    """Those that one card payment can buy together with an entry."""
    plans = [p for p in club.plans_on_sale(ctx.now()) if p.price.currency == tournament.currency]
    if plans and not as_merchant(ctx, club).takes_cards:
        return [plan for plan in plans if not plan.price]
    return plans


def dues_lines(
    ctx: Context,
    tournament: Tournament,
    wanted: Sequence[Joining],
    applicants: Sequence[Applicant],
    entries: Sequence[Entry],
    email: str | None,
) -> list[DuesLine]:
    """Players who choose one family plan share it, as far as it covers them."""
    if not any(each.membership_plan_id for each in wanted):
        return []
    club = show_club(ctx, tournament.club_id)
    plans = plans_with(ctx, club, tournament)
    chosen: dict[MembershipPlan, dict[str, str]] = {}  # entry ids, by their player's name
    for index, (each, who, entry) in enumerate(zip(wanted, applicants, entries, strict=True)):
        if each.membership_plan_id:
            field = f"entries.{index}.membership_plan_id"
            if not (plan := find(plans, each.membership_plan_id)):
                raise Invalid.at(field, "unknown_plan", "Choose one of the plans on offer now.")
            if plan.ends_on:
                check_adds_time(plan, find_member(ctx, club, who.player, email), field=field)
            chosen.setdefault(plan, {}).setdefault(who.player.name.hashed, entry.id)
    return [
        DuesLine(id=new_dues_id(), plan=plan, entry_ids=[*ids.values()][at : at + plan.covers])
        for plan, ids in chosen.items()
        for at in range(0, len(ids), plan.covers)
    ]


def check_no_joiner_waits(wanted: Sequence[Joining], entries: Sequence[Entry]) -> None:
    """Nothing is charged for someone who waits, so they would be a member without paying."""
    for index, (each, entry) in enumerate(zip(wanted, entries, strict=True)):
        if each.membership_plan_id and entry.status is EntryStatus.WAITLISTED:
            message = "This player would be on the waitlist. Join on the club’s page instead."
            field = f"entries.{index}.membership_plan_id"
            raise Conflict("cannot_join_and_wait", message, field=field)


@rereading
def grant_dues(ctx: Context, job: EntriesRegistered) -> None:
    if not (job.has_dues and job.order_id):
        return
    order = store.get_order(ctx.table, job.order_id)
    club = show_club(ctx, get_tournament(ctx.table, order.tournament_id).club_id)
    sessions = (each.session_id for each in order.attempts if each.session_id)
    payments = find_payments(ctx.table, order.tournament_id, sessions)
    paid = next((each for each in payments if each.placement is Placement.PLACED), None)
    paid_at = paid.paid_at if paid else ctx.now()
    for line in order.dues_bought:
        if members.find_dues(ctx.table, club.id, [line.id]) or (line.plan.price and not paid):
            continue
        ids = (each for each in line.entry_ids if each in job.entry_ids)
        entries = store.find_entries(ctx.table, order.tournament_id, ids)
        dues = Dues(
            id=line.id,
            club_id=club.id,
            plan=line.plan,
            people=[Joiner(details=e.player) for e in entries if not e.player.is_erased],
            email=order.email or None,
            payment=PaymentAt.about(paid) if paid and line.plan.price else None,
            paid_at=paid_at,
            paid_on=club.day_at(paid_at),
        )
        ctx.table.commit(*granting(ctx, dues))
