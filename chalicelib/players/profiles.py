"""Saved details that fill in a form. Entering a tournament never writes back to them."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from chalicelib.clubs.members import members_from
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import require_role
from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.ids import new_id
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.commands import NewProfile, ProfileChanges
from chalicelib.players.jobs import ListProfiles
from chalicelib.players.models import PlayerDetails, Profile, ProfileList
from chalicelib.players.names import PersonName, parse_name
from chalicelib.players.spelling import has_words

MOST_PROFILES = 60  # a coach's class
_UNLISTED_READ = 20  # accounts, each a call, that a request reads before it leaves them to a job


@dataclass(frozen=True)
class MemberProfile:
    profile: Profile
    email: str  # the account's, so for a child it is their parent's


def my_profiles(ctx: Context) -> list[Profile]:
    actor = ctx.require_actor()
    return with_own(store.list_profiles(ctx.table, actor.id), actor.id, actor.name)


def with_own(saved: list[Profile], account_id: str, name: str | None) -> list[Profile]:
    """The holder's own comes first. Until they have saved it, it has only their name."""
    named = parse_name(name) if name and name.strip(", ") else PersonName(family="")
    details = PlayerDetails(name=named, profile_id=account_id)
    unsaved = Profile(id=account_id, version=0, account_id=account_id, details=details)
    return [find(saved, account_id) or unsaved, *(each for each in saved if not each.is_own)]


def my_profile(ctx: Context, profile_id: str) -> Profile:
    if profile := find(my_profiles(ctx), profile_id):
        return profile
    raise NotFound("player")


def add_profile(ctx: Context, command: NewProfile) -> Profile:
    return add_details(ctx, command.details())


@rereading
def add_details(ctx: Context, details: PlayerDetails) -> Profile:
    if len(my_profiles(ctx)) > MOST_PROFILES:
        raise Conflict("limit_reached", f"An account can manage at most {MOST_PROFILES} players.")
    profile_id = new_id()
    details = details.but(profile_id=profile_id)
    profile = Profile(id=profile_id, account_id=ctx.require_actor().id, details=details)
    ctx.table.commit(store.save_profile(profile), _listing(ctx, profile.account_id, profile.id))
    return profile


@rereading
def edit_profile(ctx: Context, profile_id: str, command: ProfileChanges) -> Profile:
    profile = my_profile(ctx, profile_id)
    profile.check_version(command.version)
    profile = profile.revised(details=command.details(over=profile.details))
    ctx.table.commit(store.save_profile(profile), _listing(ctx, profile.account_id, profile.id))
    return profile


@rereading
def remove_profile(ctx: Context, profile_id: str) -> None:
    """Entries keep their own copy of the details."""
    if (profile := my_profile(ctx, profile_id)).version:
        ctx.table.commit(store.remove_profile(profile))


def _listing(ctx: Context, account_id: str, *new_ids: str) -> Action:
    """A removed profile may stay on the list until it is next saved."""
    [listed] = store.find_profile_lists(ctx.table, [account_id]) or [
        ProfileList(version=0, account_id=account_id)
    ]
    ids = {*new_ids, *(each.id for each in store.list_profiles(ctx.table, account_id))}
    return store.save_profile_list(listed.revised(profile_ids=sorted(ids)))


def profiles_of_members(ctx: Context, club_id: str) -> list[MemberProfile]:
    """Every member's own profile and those that they manage, a hundred to a call. The caller
    authorises."""
    members = members_from(ctx, club_id, Role.MEMBER)
    lists, unlisted = _lists_of(ctx, [member.id for member in members])
    saved = defaultdict(list)
    for profile in store.find_profiles(ctx.table, lists):
        saved[profile.account_id].append(profile)
    for account_id in unlisted[:_UNLISTED_READ]:
        saved[account_id] = store.list_profiles(ctx.table, account_id)
    if len(unlisted) > _UNLISTED_READ:
        ctx.table.commit(post_job(ctx, ListProfiles(club_id=club_id)))
    return [
        MemberProfile(profile, member.email)
        for member in members
        for profile in with_own(saved[member.id], member.id, member.name)
    ]


def _lists_of(ctx: Context, account_ids: list[str]) -> tuple[list[ProfileList], list[str]]:
    """An account with no list has saved no profile, or none since there have been lists."""
    lists = store.find_profile_lists(ctx.table, account_ids)
    return lists, sorted({*account_ids} - {each.account_id for each in lists})


def list_members_profiles(ctx: Context, job: ListProfiles) -> None:
    members = members_from(ctx, job.club_id, Role.MEMBER)
    for account_id in _lists_of(ctx, [member.id for member in members])[1]:
        with suppress(Stale):  # someone else has just made it
            ctx.table.commit(_listing(ctx, account_id))


def search_members(ctx: Context, club_id: str, words: str) -> list[MemberProfile]:
    require_role(ctx, club_id, Role.TD)
    return [
        each
        for each in profiles_of_members(ctx, club_id)
        if has_words(
            words, str(each.profile.details.name), each.email, each.profile.details.uscf_id
        )
    ]
