"""Keeping an entry's player in an account, so that the next form fills itself in."""

from collections.abc import Sequence

from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails, Profile
from chalicelib.players.profiles import add_details, my_profiles
from chalicelib.players.views import IdentityView
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry


def unsaved(ctx: Context, entries: Sequence[MyEntry]) -> list[MyEntry]:
    """The first entry of each player whom the account could save. A guest has none."""
    if not (ctx.actor and entries):
        return []
    saved = {each.details.name.folded for each in my_profiles(ctx)}
    found: dict[str, MyEntry] = {}
    for mine in entries:
        if not mine.entry.player.is_erased and mine.entry.player.name.folded not in saved:
            found.setdefault(mine.entry.player.name.folded, mine)
    return list(found.values())


def save_player(ctx: Context, tournament_id: str, entry_id: str, token: str | None) -> Profile:
    """Someone of that name who is already saved is left as they are."""
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    player = mine.visible.player(mine.entry)
    for profile in my_profiles(ctx):
        if profile.details.name.folded == player.name.folded:
            return profile
    lasting = {name: getattr(player, name) for name in IdentityView.model_fields}
    return add_details(ctx, PlayerDetails.model_validate(lasting))
