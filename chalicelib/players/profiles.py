"""Saved details that fill in a form. Entering a tournament never writes back to them."""

from dataclasses import dataclass

from chalicelib.clubs.members import members_from
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import require_role
from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.ids import new_id
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.players import store
from chalicelib.players.commands import NewProfile, ProfileChanges
from chalicelib.players.models import PlayerDetails, Profile
from chalicelib.players.names import PersonName, fold, parse_name

MOST_PROFILES = 60  # a coach's class


@dataclass(frozen=True)
class MemberProfile:
    profile: Profile
    email: str  # the account's, so for a child it is their parent's


def my_profiles(ctx: Context) -> list[Profile]:
    actor = ctx.require_actor()
    return _profiles_of(ctx, actor.id, actor.name)


def _profiles_of(ctx: Context, account_id: str, name: str | None) -> list[Profile]:
    """The holder's own comes first. Until they have saved it, it has only their name."""
    saved = store.list_profiles(ctx.table, account_id)
    named = parse_name(name) if name and name.strip(", ") else PersonName(family="")
    details = PlayerDetails(name=named, profile_id=account_id)
    unsaved = Profile(id=account_id, version=0, account_id=account_id, details=details)
    return [find(saved, account_id) or unsaved, *(each for each in saved if not each.is_own)]


def my_profile(ctx: Context, profile_id: str) -> Profile:
    if profile := find(my_profiles(ctx), profile_id):
        return profile
    raise NotFound("player")


def add_profile(ctx: Context, command: NewProfile) -> Profile:
    if len(my_profiles(ctx)) > MOST_PROFILES:
        raise Conflict("limit_reached", f"An account can manage at most {MOST_PROFILES} players.")
    profile_id = new_id()
    details = command.details().but(profile_id=profile_id)
    profile = Profile(id=profile_id, account_id=ctx.require_actor().id, details=details)
    ctx.table.commit(store.save_profile(profile))
    return profile


@rereading
def edit_profile(ctx: Context, profile_id: str, command: ProfileChanges) -> Profile:
    profile = my_profile(ctx, profile_id)
    profile.check_version(command.version)
    profile = profile.revised(details=command.details(over=profile.details))
    ctx.table.commit(store.save_profile(profile))
    return profile


@rereading
def remove_profile(ctx: Context, profile_id: str) -> None:
    """Entries keep their own copy of the details."""
    if (profile := my_profile(ctx, profile_id)).version:
        ctx.table.commit(store.remove_profile(profile))


def profiles_of_members(ctx: Context, club_id: str) -> list[MemberProfile]:
    """Every member's own profile and those that they manage. The caller authorises."""
    return [
        MemberProfile(profile, member.email)
        for member in members_from(ctx, club_id, Role.MEMBER)
        for profile in _profiles_of(ctx, member.id, member.name)
    ]


def search_members(ctx: Context, club_id: str, words: str) -> list[MemberProfile]:
    require_role(ctx, club_id, Role.TD)

    def matches(each: MemberProfile) -> bool:
        details = each.profile.details
        text = fold(f"{details.name} {each.email} {details.uscf_id or ''}")
        return all(fold(word) in text for word in words.split())

    return list(filter(matches, profiles_of_members(ctx, club_id)))
