"""A player is what their entries and membership say, and what a director has set. No more."""

from datetime import date

from chalicelib.directory.browse import entries_of
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.members.enrol import joined_as
from chalicelib.members.store import find_memberships
from chalicelib.players import store
from chalicelib.players.identity import identities
from chalicelib.players.models import FEDERATIONS, Player, PlayerDetails
from chalicelib.players.recognise import MOST_CLAIMS, Leads, player_now, players_now
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.store import find_tournaments


@rereading
def redraw(ctx: Context, club_id: str, player_id: str) -> None:
    player = player_now(ctx, club_id, player_id)
    if player and not player.erased:
        ctx.table.commit(*redrawing(ctx, player, entries_of(ctx, player)))


def redrawing(ctx: Context, player: Player, entries: list[Entry]) -> list[Action]:
    """Saves the player as these entries have them."""
    redrawn = drawn_from(ctx, player, entries)
    claimed = {*_identities_of(redrawn), *(each for entry in entries for each in entry.identities)}
    for joined in find_memberships(ctx.table, player.club_id, player.all_ids):
        if joined.details:
            redrawn = joined_as(redrawn, joined.details, joined.email, date.min)
            claimed.update(identities(joined.details, joined.email))
    redrawn = redrawn.but(identities=sorted(claimed & {*player.identities}))
    lost = store.find_known(ctx.table, player.club_id, {*player.identities} - claimed)
    owners = players_now(ctx, player.club_id, {known.player_id for known in lost})
    lost = [known for known in lost if owners[known.player_id].id == player.id]
    return [
        *Leads(ctx, redrawn, sorted(claimed)).giving_to(redrawn),
        *(store.remove_known_as(player.club_id, known) for known in lost[:MOST_CLAIMS]),
        *unlisting_by_name(ctx, player, player.name_keys - redrawn.name_keys),
    ]


def drawn_from(ctx: Context, player: Player, entries: list[Entry]) -> Player:
    events = find_tournaments(ctx.table, {entry.tournament_id for entry in entries})
    days = {event.id: event.starts_on for event in events}
    redrawn = player.without_entries()
    names = [entry.player.name for entry in entries]
    if names and player.name not in names and "name" not in player.set_by_hand:
        redrawn = redrawn.but(name=names[0])
    for entry in entries:
        redrawn = redrawn.seen_as(entry.player, entry.email, days[entry.tournament_id])
    return redrawn


def _identities_of(player: Player) -> list[str]:
    ids = {f"{each}_id": getattr(player, f"{each}_id") for each in FEDERATIONS}
    return identities(PlayerDetails(name=player.name, **ids), player.email)


def unlisting_by_name(ctx: Context, player: Player, name_keys: set[str]) -> list[Action]:
    actions = []
    for namesakes in store.get_namesakes(ctx.table, player.club_id, name_keys):
        rest = sorted({*namesakes.player_ids} - {*player.all_ids})
        if namesakes.player_ids and not rest:
            actions.append(store.remove_namesakes(player.club_id, namesakes))
        elif rest != namesakes.player_ids:
            actions.append(store.save_namesakes(player.club_id, namesakes.revised(player_ids=rest)))
    return actions
