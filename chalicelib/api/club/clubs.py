from chalicelib.api.door import Api
from chalicelib.clubs import connect, invitations, manage, members
from chalicelib.clubs.commands import ChangeRole, ClubChanges, ConnectStripe, Invite, NewClub
from chalicelib.clubs.models import Role
from chalicelib.clubs.views import ClubSettings, InvitationView, MemberView, MyClub, OnboardingLink
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/me/clubs", Access.SIGNED_IN)
def list_my_clubs(ctx: Context) -> Listing[MyClub]:
    return Listing(items=[MyClub.showing(club, role=role) for club, role in manage.my_clubs(ctx)])


@api.create("/clubs", Access.SIGNED_IN)
def create_club(ctx: Context, command: NewClub) -> ClubSettings:
    return ClubSettings.showing(connect.as_merchant(ctx, manage.create_club(ctx, command)))


@api.get("/clubs/{club_id}", Access.MEMBER)
def show_club(ctx: Context, club_id: str) -> ClubSettings:
    return ClubSettings.showing(
        connect.as_merchant(ctx, manage.club_for(ctx, club_id, Role.MEMBER))
    )


@api.patch("/clubs/{club_id}", Access.ADMIN)
def edit_club(ctx: Context, club_id: str, command: ClubChanges) -> ClubSettings:
    return ClubSettings.showing(connect.as_merchant(ctx, manage.edit_club(ctx, club_id, command)))


@api.post("/clubs/{club_id}/stripe/onboarding", Access.ADMIN)
def start_stripe_onboarding(ctx: Context, club_id: str, command: ConnectStripe) -> OnboardingLink:
    """Open the address in a browser to fill in Stripe's form."""
    return OnboardingLink(url=connect.start_onboarding(ctx, club_id, command))


@api.post("/clubs/{club_id}/stripe/check", Access.ADMIN)
def check_stripe_connection(ctx: Context, club_id: str) -> ClubSettings:
    return ClubSettings.showing(connect.check_connection(ctx, club_id))


@api.post("/clubs/{club_id}/stripe/disconnect", Access.ADMIN)
def disconnect_stripe(ctx: Context, club_id: str) -> ClubSettings:
    """The club takes no new card payment. Those that it has taken can still be refunded."""
    return ClubSettings.showing(connect.disconnect(ctx, club_id))


@api.get("/clubs/{club_id}/members", Access.TD)
def list_members(ctx: Context, club_id: str) -> Listing[MemberView]:
    return Listing(items=members.list_members(ctx, club_id))


@api.patch("/clubs/{club_id}/members/{account_id}", Access.ADMIN)
def change_role(ctx: Context, club_id: str, account_id: str, command: ChangeRole) -> MemberView:
    return members.change_role(ctx, club_id, account_id, command)


@api.delete("/clubs/{club_id}/members/{account_id}", Access.ADMIN)
def remove_member(ctx: Context, club_id: str, account_id: str) -> None:
    members.remove_member(ctx, club_id, account_id)


@api.post("/clubs/{club_id}/join", Access.SIGNED_IN)
def accept_my_invitation(ctx: Context, club_id: str) -> MyClub:
    club_role = invitations.accept_invitation(ctx, club_id)
    return MyClub.showing(manage.show_club(ctx, club_id), club_role)


@api.post("/clubs/{club_id}/leave", Access.MEMBER, status=204)
def leave_club(ctx: Context, club_id: str) -> None:
    members.leave_club(ctx, club_id)


@api.get("/clubs/{club_id}/invitations", Access.ADMIN)
def list_invitations(ctx: Context, club_id: str) -> Listing[InvitationView]:
    waiting = invitations.list_invitations(ctx, club_id)
    return Listing(items=[InvitationView.showing(invitation) for invitation in waiting])


@api.create("/clubs/{club_id}/invitations", Access.ADMIN)
def invite(ctx: Context, club_id: str, command: Invite) -> InvitationView:
    return InvitationView.showing(invitations.invite(ctx, club_id, command))


@api.delete("/clubs/{club_id}/invitations/{invitation_id}", Access.ADMIN)
def revoke_invitation(ctx: Context, club_id: str, invitation_id: str) -> None:
    invitations.revoke_invitation(ctx, club_id, invitation_id)
