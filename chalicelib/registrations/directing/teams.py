"""The teams that players have named, and tidying their spellings."""

from collections import Counter

from chalicelib.core.models import View
from chalicelib.gateways.context import Context
from chalicelib.history.entries import OfEntry
from chalicelib.players.names import fold
from chalicelib.registrations import store
from chalicelib.registrations.commands import ChangeTeams
from chalicelib.registrations.directing.lists import for_directors
from chalicelib.registrations.in_bulk import change_each
from chalicelib.registrations.jobs import RenameTeams
from chalicelib.registrations.models import Entry
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import BuiltIn, Tournament


class TeamView(View):
    name: str
    players: int


def suggested_teams(ctx: Context, tournament: Tournament) -> list[str]:
    """For anyone who fills in the form. It does not say who is in them."""
    if not Visibility(tournament, Audience.PLAYER).shows(BuiltIn.TEAM):
        return []
    return sorted(store.list_team_names(ctx.table, tournament.id), key=fold)


def list_teams(ctx: Context, tournament_id: str) -> list[TeamView]:
    visible = for_directors(ctx, tournament_id)
    entries = store.list_entries(ctx.table, tournament_id)
    sizes = Counter(visible.player(entry).team for entry in entries if entry.is_active)
    names = {*suggested_teams(ctx, visible.tournament), *filter(None, sizes)}
    return [
        TeamView(name=name, players=sizes[name])
        for name in sorted(names, key=lambda n: (fold(n), n))
    ]


def change_teams(ctx: Context, tournament_id: str, command: ChangeTeams) -> None:
    """Renames one, merges several, or clears them."""
    directed(ctx, tournament_id)
    gone = [store.remove_team_name(tournament_id, name) for name in {*command.names} - {command.to}]
    ctx.table.commit(
        *gone, *([store.save_team_name(tournament_id, command.to)] if command.to else [])
    )
    rename_teams(ctx, RenameTeams(tournament_id=tournament_id, names=command.names, to=command.to))


def rename_teams(ctx: Context, job: RenameTeams) -> None:
    def change(entry: Entry) -> Entry:
        is_named = entry.player.team in job.names
        return entry.but(player=entry.player.but(team=job.to)) if is_named else entry

    change_each(ctx, job.tournament_id, change, OfEntry.CHANGED(fields=["team"]), rest=job)
