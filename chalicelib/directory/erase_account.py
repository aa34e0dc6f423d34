"""An erased player's saved details, and their account. Either stays while another club needs it."""

from chalicelib.accounts import store as accounts
from chalicelib.accounts.models import Account
from chalicelib.clubs import store as clubs
from chalicelib.clubs.models import MembersChanged, Role
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.models import Profile
from chalicelib.players.profiles import profiles_of_members, with_own
from chalicelib.players.traces import Traces
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import entries_of_account
from chalicelib.tournaments.store import find_tournaments


@rereading
def erase_from_accounts(ctx: Context, club_id: str, traces: Traces, entries: list[Entry]) -> None:
    """Those that entered the player, and those of members who have saved them."""
    members = profiles_of_members(ctx, club_id)
    saved_by = {
        m.profile.account_id for m in members if traces.identify(m.profile.details, m.email)
    }
    entered_by = {entry.account_id for entry in entries if entry.account_id}
    erased_ids = {entry.id for entry in entries}
    for account in accounts.find_accounts(ctx.table, sorted(saved_by | entered_by)):
        profiles = with_own(store.list_profiles(ctx.table, account.id), account.id, account.name)
        theirs = [each for each in profiles if _is_theirs(traces, account, each, entries)]
        others = [e for e in entries_of_account(ctx.table, account.id) if e.id not in erased_ids]
        in_use = {entry.player.profile_id for entry in _at_other_clubs(ctx, club_id, others)}
        for profile in theirs:
            if profile.version and profile.id not in in_use:
                ctx.table.commit(store.remove_profile(profile))
        if theirs == profiles and not others:
            _close(ctx, club_id, account)


def _is_theirs(traces: Traces, account: Account, profile: Profile, entries: list[Entry]) -> bool:
    """A parent's own profile is not, though their child was entered from the account."""
    if any(entry.player.profile_id == profile.id for entry in entries):
        return True
    is_named = profile.details.name.hashed in traces.name_keys
    entered = any(entry.account_id == account.id for entry in entries)
    return is_named and (entered or traces.identify(profile.details, account.email))


def _at_other_clubs(ctx: Context, club_id: str, entries: list[Entry]) -> list[Entry]:
    tournaments = find_tournaments(ctx.table, {entry.tournament_id for entry in entries})
    elsewhere = {each.id for each in tournaments if each.club_id != club_id}
    return [entry for entry in entries if entry.tournament_id in elsewhere]


def _close(ctx: Context, club_id: str, account: Account) -> None:
    """Not a director's, nor that of another club's member."""
    roles = clubs.club_roles_of(ctx.table, account.id)
    if any((each.club_id, each.role) != (club_id, Role.MEMBER) for each in roles):
        return
    for kind in accounts.KINDS:
        for credential in accounts.list_credentials(ctx.table, kind, account.id):
            ctx.table.commit(*accounts.remove_credential(kind, credential))
    ctx.table.commit(
        *accounts.remove_account(account),
        store.remove_profile_list(account.id),
        *(action for role in roles for action in clubs.remove_club_role(role)),
        post_job(ctx, MembersChanged(club_id=club_id)),
    )
