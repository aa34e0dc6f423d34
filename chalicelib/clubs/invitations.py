"""An invitation is good only for the address it was sent to, so it cannot be forwarded, and only
while whoever sent it could still send it."""

from collections.abc import Iterable
from datetime import timedelta

from chalicelib.clubs import store
from chalicelib.clubs.commands import Invite
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.members import list_members, members_from
from chalicelib.clubs.models import Club, ClubRole, Invitation, MembersChanged, Role
from chalicelib.clubs.page.letterhead import from_club
from chalicelib.clubs.roles import require_role
from chalicelib.clubs.views import MemberView
from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_job, post_letter

VALID_DAYS = 14


@rereading
def invite(ctx: Context, club_id: str, command: Invite) -> Invitation:
    """Inviting an address again replaces its invitation."""
    club = club_for(ctx, club_id, Role.ADMIN)
    require_role(ctx, club_id, command.role)
    if any(member.email == command.email for member in list_members(ctx, club_id)):
        raise Conflict("already_member", "They are already in the club.", field="email")
    earlier = store.find_invitation(ctx.table, club_id, _id_for(command.email))
    invitation = Invitation(
        id=_id_for(command.email),
        version=earlier.version + 1 if earlier else 1,
        club_id=club_id,
        email=command.email,
        role=command.role,
        invited_by=ctx.require_actor().label,
        inviter_id=ctx.require_actor().id,
        expires_at=ctx.now() + timedelta(days=VALID_DAYS),
    )
    letter = _letter(ctx, club, invitation)
    ctx.table.commit(
        store.save_invitation(invitation), post_letter(ctx, from_club(ctx, club, letter))
    )
    return invitation


def _id_for(email: str) -> str:
    return digest(email)[:24]


def _letter(ctx: Context, club: Club, invitation: Invitation) -> Letter:
    return Letter(
        to=invitation.email,
        subject=f"Join {club.name} on Clubknight",
        heading=f"Join {club.name}",
        paragraphs=[f"{invitation.invited_by} has invited you. Sign in with this address to join."],
        facts=[("Your role", invitation.role.label)],
        button=LetterLink(label="See the invitation", url=ctx.url(f"/clubs/{club.id}/invitation")),
        footnote=f"The invitation lasts {VALID_DAYS} days.",
    )


def list_invitations(ctx: Context, club_id: str) -> list[Invitation]:
    require_role(ctx, club_id, Role.ADMIN)
    return _still_good(ctx, club_id, store.list_invitations(ctx.table, club_id))


def _still_good(ctx: Context, club_id: str, invitations: Iterable[Invitation]) -> list[Invitation]:
    admins = members_from(ctx, club_id, Role.ADMIN)
    return [
        invitation
        for invitation in invitations
        if invitation.expires_at > ctx.now() and any(_stands_behind(a, invitation) for a in admins)
    ]


def _stands_behind(admin: MemberView, invitation: Invitation) -> bool:
    if invitation.inviter_id:
        sent_it = invitation.inviter_id == admin.id
    else:
        sent_it = invitation.invited_by in (admin.name, admin.email)
    return sent_it and admin.role.covers(invitation.role)


@rereading
def revoke_invitation(ctx: Context, club_id: str, invitation_id: str) -> None:
    require_role(ctx, club_id, Role.ADMIN)
    ctx.table.commit(store.remove_invitation(_get_invitation(ctx, club_id, invitation_id)))


def find_my_invitation(ctx: Context, club_id: str) -> Invitation | None:
    email = ctx.require_actor().email
    return _find_invitation(ctx, club_id, _id_for(email)) if email else None


@rereading
def accept_invitation(ctx: Context, club_id: str) -> ClubRole:
    actor = ctx.require_actor()
    invitation = _get_invitation(ctx, club_id, _id_for(actor.require_email()))
    club_role = ClubRole(club_id=club_id, account_id=actor.id, role=invitation.role)
    ctx.table.commit(
        store.remove_invitation(invitation),
        *store.save_club_role(club_role),
        post_job(ctx, MembersChanged(club_id=club_id)),
    )
    return club_role


def _find_invitation(ctx: Context, club_id: str, invitation_id: str) -> Invitation | None:
    invitation = store.find_invitation(ctx.table, club_id, invitation_id)
    return invitation if invitation and _still_good(ctx, club_id, [invitation]) else None


def _get_invitation(ctx: Context, club_id: str, invitation_id: str) -> Invitation:
    if invitation := _find_invitation(ctx, club_id, invitation_id):
        return invitation
    raise NotFound("invitation")
