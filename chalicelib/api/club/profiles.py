from chalicelib.api.door import Api
from chalicelib.core.fields import Line
from chalicelib.core.models import Listing, Query
from chalicelib.gateways.context import Context
from chalicelib.players import profiles
from chalicelib.players.commands import NewProfile, ProfileChanges
from chalicelib.players.views import MemberProfileView, ProfileView
from chalicelib.web.routes import Access

api = Api(__name__)


class MemberSearch(Query):
    q: Line | None = None


@api.get("/me/profiles", Access.SIGNED_IN)
def list_profiles(ctx: Context) -> Listing[ProfileView]:
    """Your own comes first, and has your account's id."""
    return Listing(items=[ProfileView.of(each) for each in profiles.my_profiles(ctx)])


@api.create("/me/profiles", Access.SIGNED_IN)
def add_profile(ctx: Context, command: NewProfile) -> ProfileView:
    """A player whom you manage, such as your child."""
    return ProfileView.of(profiles.add_profile(ctx, command))


@api.patch("/me/profiles/{profile_id}", Access.SIGNED_IN)
def edit_profile(ctx: Context, profile_id: str, command: ProfileChanges) -> ProfileView:
    return ProfileView.of(profiles.edit_profile(ctx, profile_id, command))


@api.delete("/me/profiles/{profile_id}", Access.SIGNED_IN)
def remove_profile(ctx: Context, profile_id: str) -> None:
    profiles.remove_profile(ctx, profile_id)


@api.get("/clubs/{club_id}/profiles", Access.TD)
def search_members(ctx: Context, club_id: str, query: MemberSearch) -> Listing[MemberProfileView]:
    """Members, and the players whom they manage, to add to a tournament."""
    found = profiles.search_members(ctx, club_id, query.q or "")
    return Listing(items=[MemberProfileView.of(each) for each in found])
