"""A club's members and invitations."""

from chalicelib.clubs import invitations, manage, members
from chalicelib.clubs.commands import ChangeRole, Invite
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import require_role, role_in
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/clubs/{club_id}/people", Access.MEMBER)
def people(ctx: Context, club_id: str) -> Page:
    role = require_role(ctx, club_id, Role.MEMBER)
    return Page(
        "club/people.html",
        {"role": Role.TD},
        club=manage.show_club(ctx, club_id),
        role=role,
        roles=[(each, each.label) for each in Role if role.covers(each)],
        members=members.list_members(ctx, club_id) if role.covers(Role.TD) else [],
        invited=invitations.list_invitations(ctx, club_id) if role.covers(Role.ADMIN) else [],
    )


@pages.post("/clubs/{club_id}/invitations", Access.ADMIN, shown_by=people)
def invite(ctx: Context, club_id: str, command: Invite) -> Redirect:
    invitations.invite(ctx, club_id, command)
    return Redirect(f"/clubs/{club_id}/people", f"An invitation is on its way to {command.email}.")


@pages.post("/clubs/{club_id}/invitations/{invitation_id}/revoke", Access.ADMIN, shown_by=people)
def revoke_invitation(ctx: Context, club_id: str, invitation_id: str) -> Redirect:
    invitations.revoke_invitation(ctx, club_id, invitation_id)
    return Redirect(f"/clubs/{club_id}/people", "The invitation no longer works.")


@pages.post("/clubs/{club_id}/people/{account_id}", Access.ADMIN, shown_by=people)
def change_role(ctx: Context, club_id: str, account_id: str, command: ChangeRole) -> Redirect:
    members.change_role(ctx, club_id, account_id, command)
    return Redirect(f"/clubs/{club_id}/people", "Their role has changed.")


@pages.post("/clubs/{club_id}/people/{account_id}/remove", Access.ADMIN, shown_by=people)
def remove_member(ctx: Context, club_id: str, account_id: str) -> Redirect:
    members.remove_member(ctx, club_id, account_id)
    return Redirect(f"/clubs/{club_id}/people", "They are no longer in the club.")


@pages.post("/clubs/{club_id}/leave", Access.MEMBER, shown_by=people)
def leave(ctx: Context, club_id: str) -> Redirect:
    members.leave_club(ctx, club_id)
    return Redirect("/", "You have left the club.")


@pages.get("/clubs/{club_id}/invitation", Access.SIGNED_IN)
def my_invitation(ctx: Context, club_id: str) -> Page | Redirect:
    if role_in(ctx, club_id):
        return Redirect(f"/clubs/{club_id}")
    club = manage.show_club(ctx, club_id)
    invitation = invitations.find_my_invitation(ctx, club_id)
    return Page("club/invitation.html", club=club, invitation=invitation)


@pages.post("/clubs/{club_id}/invitation", Access.SIGNED_IN, shown_by=my_invitation)
def accept_invitation(ctx: Context, club_id: str) -> Redirect:
    invitations.accept_invitation(ctx, club_id)
    return Redirect(f"/clubs/{club_id}", "Welcome to the club.")
