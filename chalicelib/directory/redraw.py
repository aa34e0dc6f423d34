"""A player is what their entries say, and what a director has set. Nothing else stays."""

from chalicelib.directory.browse import entries_of
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.players import store
from chalicelib.players.identity import identities
from chalicelib.players.models import FEDERATIONS, Player, PlayerDetails
from chalicelib.players.recognise import Leads
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.store import find_tournaments

_MOST = 30  # identities gained, or lost, at once: a transaction has 100 writes


def redrawing(ctx: Context, player: Player, entries: list[Entry] | None = None) -> list[Action]:
    """Saves the player as these entries have them. By default, they are all of theirs."""
    entries = entries_of(ctx, player.id) if entries is None else entries
    redrawn = _drawn_from(ctx, player, entries)
    claimed = {*identities_of(redrawn), *(each for entry in entries for each in entry.identities)}
    redrawn = redrawn.but(identities=sorted(claimed & {*player.identities}))
    lost = store.find_known(ctx.table, player.club_id, {*player.identities} - claimed)
    theirs = {player.id, *player.merged_ids}
    return [
        *Leads(ctx, redrawn, sorted(claimed - {*player.identities})[:_MOST]).giving_to(redrawn),
        *[store.remove_known_as(player.club_id, k) for k in lost if k.player_id in theirs][:_MOST],
        *unlisting_by_name(ctx, player, player.name_keys - redrawn.name_keys),
    ]


def _drawn_from(ctx: Context, player: Player, entries: list[Entry]) -> Player:
    events = find_tournaments(ctx.table, {entry.tournament_id for entry in entries})
    days = {event.id: event.starts_on for event in events}
    redrawn = player.without_entries()
    names = [entry.player.name for entry in entries]
    if names and player.name not in names and "name" not in player.set_by_hand:
        redrawn = redrawn.but(name=names[0])
    for entry in entries:
        redrawn = redrawn.seen_as(entry.player, entry.email, days[entry.tournament_id])
    return redrawn


def identities_of(player: Player) -> list[str]:
    ids = {f"{each}_id": getattr(player, f"{each}_id") for each in FEDERATIONS}
    return identities(PlayerDetails(name=player.name, **ids), player.email)


def unlisting_by_name(ctx: Context, player: Player, name_keys: set[str]) -> list[Action]:
    actions = []
    for namesakes in store.get_namesakes(ctx.table, player.club_id, name_keys):
        if namesakes.player_ids == [player.id]:
            actions.append(store.remove_namesakes(player.club_id, namesakes))
        elif player.id in namesakes.player_ids:
            rest = namesakes.revised(player_ids=sorted({*namesakes.player_ids} - {player.id}))
            actions.append(store.save_namesakes(player.club_id, rest))
    return actions
