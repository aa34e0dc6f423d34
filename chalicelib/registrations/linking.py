"""What can wait until the seat is safe: the club's players, histories and names of teams."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.players.models import Appearance
from chalicelib.players.recognise import recognise
from chalicelib.registrations import store
from chalicelib.registrations.jobs import EntriesEdited, EntriesRegistered, EntriesWaitlisted
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def index_entries(ctx: Context, job: EntriesRegistered | EntriesWaitlisted | EntriesEdited) -> None:
    entries = store.find_entries(ctx.table, job.tournament_id, job.entry_ids)
    # A profile brings its team along even to a section that does not ask.
    visible = Visibility(get_tournament(ctx.table, job.tournament_id), Audience.PLAYER)
    teams = {team for entry in entries if (team := visible.player(entry).team)}
    ctx.table.put_many(
        [
            *(store.list_in_history(each.account_id, each) for each in entries if each.account_id),
            *(store.save_team_name(job.tournament_id, name) for name in teams),
        ]
    )


def link_players(ctx: Context, job: EntriesRegistered | EntriesWaitlisted) -> None:
    tournament = get_tournament(ctx.table, job.tournament_id)
    for entry_id in job.entry_ids:
        _link(ctx, tournament, entry_id)


@rereading
def _link(ctx: Context, tournament: Tournament, entry_id: str) -> None:
    for entry in store.find_entries(ctx.table, tournament.id, [entry_id]):
        if not entry.player_id:
            appearance = Appearance(tournament_id=tournament.id, entry_id=entry.id)
            player_id, linking = recognise(
                ctx, tournament.club_id, entry.player, entry.email, appearance
            )
            ctx.table.commit(store.save_entry(entry.revised(player_id=player_id)), *linking)
