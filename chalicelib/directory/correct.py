"""Following corrections to entries, and taking away one that was linked to the wrong player."""

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.models import find, without
from chalicelib.directory.browse import entries_of, show_player
from chalicelib.directory.redraw import redrawing
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import EntryReassigned
from chalicelib.players.models import Appearance, Player
from chalicelib.players.recognise import player_now
from chalicelib.registrations.directing.link_players import linking
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, save_entry
from chalicelib.tournaments.store import get_tournament


def follow_edits(ctx: Context, job: EntriesEdited) -> None:
    club_id = get_tournament(ctx.table, job.tournament_id).club_id
    for entry in find_entries(ctx.table, job.tournament_id, job.entry_ids):
        _follow(ctx, club_id, entry)


@rereading
def _follow(ctx: Context, club_id: str, entry: Entry) -> None:
    player = player_now(ctx, club_id, entry.player_id) if entry.player_id else None
    if player and not player.erased:
        ctx.table.commit(*redrawing(ctx, player))


@rereading
def separate_entry(ctx: Context, club_id: str, player_id: str, entry_id: str) -> Player:
    """It goes to whoever else it matches, or to a new player."""
    player = show_player(ctx, club_id, player_id)
    entries = entries_of(ctx, player.id)
    if not (entry := find(entries, entry_id)):
        raise NotFound("entry")
    if len(entries) == 1:
        raise Conflict("only_entry", "This is the player’s only entry. Correct the entry instead.")
    ctx.table.commit(*redrawing(ctx, player, without(entries, entry)))
    entry = entry.but(chosen_player_id=None, other_than=[*entry.other_than, player.id])
    appearance = Appearance(tournament_id=entry.tournament_id, entry_id=entry.id)
    other_id, actions = linking(ctx, get_tournament(ctx.table, entry.tournament_id), entry)
    ctx.table.commit(
        *actions,
        store.remove_appearance(player.id, appearance),
        save_entry(entry.revised(player_id=other_id)),
        note(ctx, entry, OfEntry.SEPARATED()),
        post_job(ctx, EntryReassigned(club_id=club_id, appearances=[appearance])),
    )
    return store.get_player(ctx.table, club_id, other_id)
