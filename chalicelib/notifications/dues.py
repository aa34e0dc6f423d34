"""Letters to members: a receipt, and a reminder before and after their membership ends."""

from collections import defaultdict
from datetime import date

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club, MembersChanged
from chalicelib.clubs.page.letterhead import from_club
from chalicelib.core.clock import say_date
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.browse import payments_for
from chalicelib.members.commands import MOST_JOINERS
from chalicelib.members.models import ConfirmDues, RemindMembers
from chalicelib.members.renewal_links import renewal_url
from chalicelib.members.standing import ClubMember, club_members
from chalicelib.members.views import covered
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_job, post_letter, send_once

# In days from the last day. Each is a window, so that a day's run can be missed.
_BEFORE, _AFTER = range(-14, 1), range(7, 22)
_JUST_LAPSED = range(1, 4)


def confirm_dues(ctx: Context, job: ConfirmDues) -> None:
    club, dues = show_club(ctx, job.club_id), store.get_dues(ctx.table, job.club_id, job.dues_id)
    facts = [
        (each.name, f"Member through {say_date(each.expires_on)}")
        for each in covered(ctx, club.id, dues.people)
        if each.expires_on
    ]
    if not facts:  # the money has gone back already
        return
    facts.append(("Plan", dues.plan.name))
    if payment := payments_for(ctx, [dues]).get(dues.id):
        facts.append(("Paid", f"{payment.shares[dues.id]} by {payment.method}"))
    letter = Letter(
        to=dues.email or "",
        subject=f"Membership: {club.name}",
        heading="Your membership is confirmed",
        paragraphs=["To enter as a member, give the same name and email address."],
        facts=facts,
        button=LetterLink(label="See the club’s tournaments", url=ctx.url(f"/clubs/{club.id}")),
    )
    send_once(ctx, from_club(ctx, club, letter), about=f"dues:{dues.id}")


def remind_every_club(ctx: Context) -> None:
    for club_id in store.clubs_with_members(ctx.table, ctx.now()):
        ctx.table.commit(post_job(ctx, RemindMembers(club_id=club_id)))


@rereading
def remind_members(ctx: Context, job: RemindMembers) -> None:
    club = show_club(ctx, job.club_id)
    members = club_members(ctx, club)
    if any(_days_since_end(each) in _JUST_LAPSED for each in members):
        ctx.table.commit(post_job(ctx, MembersChanged(club_id=club.id)))
    plans = club.plans_on_sale(ctx.now())
    households: dict[tuple[str, bool], list[ClubMember]] = defaultdict(list)
    for member in members:
        can_renew = any((each.ends_on or date.max) > _end(member) for each in plans)
        if member.email and can_renew and _reminder_due(member):
            households[member.email, member.has_lapsed].append(member)
    for household in households.values():
        for first in range(0, len(household), MOST_JOINERS):
            some = household[first : first + MOST_JOINERS]
            noted = (each.own.revised(reminded=_reminder_due(each)) for each in some)
            letter = post_letter(ctx, from_club(ctx, club, _reminder(ctx, club, some)))
            ctx.table.commit(letter, *map(store.save_membership, noted))


def _end(member: ClubMember) -> date:
    return member.expires_on or date.min


def _days_since_end(member: ClubMember) -> int:
    return (member.today - _end(member)).days


def _reminder_due(member: ClubMember) -> str | None:
    days = _days_since_end(member)
    which = f"{'after' if member.has_lapsed else 'before'} {member.expires_on}"
    was_sent = any(each.reminded == which for each in member.memberships)
    return which if (days in _BEFORE or days in _AFTER) and not was_sent else None


def _reminder(ctx: Context, club: Club, members: list[ClubMember]) -> Letter:
    has_lapsed = members[0].has_lapsed
    heading = "Your membership has ended" if has_lapsed else "Your membership ends soon"
    before = "A renewal runs on from the old end, so you lose nothing by renewing now."
    after = "You can renew at any time. This is the last reminder."
    return Letter(
        to=str(members[0].email),
        subject=f"{heading}: {club.name}",
        heading=heading,
        paragraphs=[after if has_lapsed else before],
        facts=[(str(each.player.name), f"Last day: {say_date(_end(each))}") for each in members],
        button=LetterLink(label="Renew", url=renewal_url(ctx, club, members)),
        bulk=True,
    )
