"""What can wait until the seat is safe: the club's players, histories and names of teams."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.players.models import Appearance
from chalicelib.players.recognise import recognise
from chalicelib.registrations import store
from chalicelib.registrations.models import Entry
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.models import Tournament


def index_entries(ctx: Context, tournament: Tournament, entries: list[Entry]) -> None:
    # A profile brings its team along even to a section that does not ask.
    visible = Visibility(tournament, Audience.PLAYER)
    teams = {team for entry in entries if (team := visible.player(entry).team)}
    ctx.table.put_many(
        [
            *(store.list_in_history(each.account_id, each) for each in entries if each.account_id),
            *(store.save_team_name(tournament.id, name) for name in teams),
        ]
    )


def link_players(ctx: Context, tournament: Tournament, entries: list[Entry]) -> None:
    for entry in entries:
        try:
            _link(ctx, tournament, entry)
        except Stale:
            _link_as_it_is_now(ctx, tournament, entry.id)


@rereading
def _link_as_it_is_now(ctx: Context, tournament: Tournament, entry_id: str) -> None:
    for entry in store.find_entries(ctx.table, tournament.id, [entry_id]):
        _link(ctx, tournament, entry)


def _link(ctx: Context, tournament: Tournament, entry: Entry) -> None:
    if entry.player_id:
        return
    appearance = Appearance(tournament_id=tournament.id, entry_id=entry.id)
    player_id, linking = recognise(ctx, tournament.club_id, entry.player, entry.email, appearance)
    ctx.table.commit(store.save_entry(entry.revised(player_id=player_id)), *linking)
