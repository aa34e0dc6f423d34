"""Whether someone whom a director is about to add has entered already."""

from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails, have_other_ids
from chalicelib.players.names import fold
from chalicelib.registrations import store
from chalicelib.registrations.commands import AddPlayer
from chalicelib.tournaments.access import directed


def already_entered(ctx: Context, tournament_id: str, command: AddPlayer) -> list[str]:
    """Only a warning: two players can share a name, and one can play in two sections."""
    tournament, player = directed(ctx, tournament_id), command.details()
    return [
        f"{entry.player.name} is already entered in {tournament.section_name(entry.section_id)}"
        f" ({entry.status.label.lower()})."
        for entry in store.list_entries(ctx.table, tournament_id)
        if entry.is_active and _may_be_one(player, entry.player)
        if entry.player_id not in command.other_than
    ]


def _may_be_one(new: PlayerDetails, entered: PlayerDetails) -> bool:
    ids = [(new.uscf_id, entered.uscf_id), (new.fide_id, entered.fide_id)]
    same_name = fold(str(new.name)) == fold(str(entered.name)) and not have_other_ids(new, entered)
    return same_name or any(one and one == other for one, other in ids)
