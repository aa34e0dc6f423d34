"""What can wait until the seat is safe: the club's players, histories and names of teams."""

from chalicelib.core.ids import new_id
from chalicelib.core.models import without
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.members.standing import member_by_name_alone
from chalicelib.players.models import Player
from chalicelib.players.recognise import Leads, player_now
from chalicelib.players.store import list_appearances, save_appearance
from chalicelib.registrations import store
from chalicelib.registrations.directing.club_players import index_once
from chalicelib.registrations.models import Entry
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def index_entries(ctx: Context, tournament: Tournament, entries: list[Entry]) -> None:
    # A profile brings its team along even to a section that does not ask.
    visible = Visibility(tournament, Audience.PLAYER)
    teams = {team for entry in entries if (team := visible.player(entry).team)}
    ctx.table.put_many(
        [
            *(store.list_in_history(each.account_id, each) for each in entries if each.account_id),
            *(store.list_under_address(each.email, each) for each in entries if each.email),
            *(store.save_team_name(tournament.id, name) for name in teams),
        ]
    )


def link_players(ctx: Context, tournament: Tournament, entries: list[Entry]) -> None:
    if not all(entry.player_id for entry in entries):
        index_once(ctx, tournament.club_id)
    for entry in entries:
        try:
            _link(ctx, tournament, entry)
        except Stale:
            _link_as_it_is_now(ctx, tournament, entry.id)


def linked_entries(ctx: Context, tournament_id: str, entry_ids: list[str]) -> list[Entry]:
    """A night can be completed before the job that links its entries to players has run."""
    entries = store.find_entries(ctx.table, tournament_id, entry_ids)
    if unlinked := [entry for entry in entries if not entry.player_id]:
        link_players(ctx, get_tournament(ctx.table, tournament_id), unlinked)
        return store.find_entries(ctx.table, tournament_id, entry_ids)
    return entries


@rereading
def _link_as_it_is_now(ctx: Context, tournament: Tournament, entry_id: str) -> None:
    for entry in store.find_entries(ctx.table, tournament.id, [entry_id]):
        _link(ctx, tournament, entry)


def _link(ctx: Context, tournament: Tournament, entry: Entry) -> None:
    if not entry.player_id:
        player_id, actions = linking(ctx, tournament, entry)
        ctx.table.commit(store.save_entry(entry.revised(player_id=player_id)), *actions)


def linking(ctx: Context, tournament: Tournament, entry: Entry) -> tuple[str, list[Action]]:
    """The id of the entry's player. They are new unless it is sure who they are, and the club is
    then asked about them as a likely duplicate."""
    newcomer = Player.stranger(entry.player, entry.email, tournament.starts_on).but(
        id=new_id(), club_id=tournament.club_id, distinct_from=entry.other_than
    )
    leads = Leads(ctx, newcomer, entry.identities)
    found = _chosen(ctx, tournament, entry) or _recognised(ctx, tournament, entry, newcomer, leads)
    player = found.seen_as(entry.player, entry.email, tournament.starts_on) if found else newcomer
    return player.id, [save_appearance(player.id, entry.appearance), *leads.giving_to(player)]


def _chosen(ctx: Context, tournament: Tournament, entry: Entry) -> Player | None:
    if not entry.chosen_player_id:
        return None
    player = player_now(ctx, tournament.club_id, entry.chosen_player_id)
    return player if player and player.is_listed else None


def _recognised(
    ctx: Context, tournament: Tournament, entry: Entry, newcomer: Player, leads: Leads
) -> Player | None:
    known = leads.players
    if owner := known.identified(newcomer, entry.player, entry.email):
        return owner
    player = known.recognise(
        entry.player, entry.email, on=tournament.starts_on, other_than=entry.other_than
    ).player
    # A school's list is left to the director: its address is a coach's, and namesakes are many.
    if not player and entry.email and not (entry.roster_id or entry.player.team):
        player = member_by_name_alone(ctx, known, newcomer)
    # A second seat in one section is likelier a classmate's than their own.
    others = seats_of(ctx, player, tournament.id) if player else []
    is_beside = any(each.section_id == entry.section_id for each in without(others, entry))
    return None if is_beside else player


def seats_of(ctx: Context, player: Player, tournament_id: str) -> list[Entry]:
    """The player's entries in a tournament that have not been withdrawn."""
    here = (a for a in list_appearances(ctx.table, player.id) if a.tournament_id == tournament_id)
    return [entry for entry in store.entries_at(ctx.table, here) if entry.is_active]
