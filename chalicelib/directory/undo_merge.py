"""Making two players of one again, each with what they had."""

from chalicelib.core.errors import Conflict
from chalicelib.core.models import find
from chalicelib.directory.browse import entries_of, merged_into, show_player
from chalicelib.directory.commands import OtherPlayer
from chalicelib.directory.jobs import ReturnEntries
from chalicelib.directory.redraw import redraw
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import MergeUndone
from chalicelib.players.models import Player
from chalicelib.players.recognise import players_now
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import save_entry


def undo_merge(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Player:
    """The entries go back at once. The job is for when that is cut short."""
    return_entries(ctx, _part(ctx, club_id, player_id, command.duplicate_id))
    return show_player(ctx, club_id, command.duplicate_id)


@rereading
def _part(ctx: Context, club_id: str, player_id: str, duplicate_id: str) -> ReturnEntries:
    player = show_player(ctx, club_id, player_id)
    if not (duplicate := find(merged_into(ctx, player), duplicate_id)):
        raise Conflict("not_merged", "There is no such merge to undo. It may be undone already.")
    job = ReturnEntries(club_id=club_id, player_id=duplicate.id, from_id=player.id)
    ctx.table.commit(
        store.save_player(player.releasing(duplicate)),
        store.save_player(duplicate.revised(merged_into=None)),
        post_job(ctx, job),
    )
    return job


@rereading
def return_entries(ctx: Context, job: ReturnEntries) -> None:
    now = players_now(ctx, job.club_id, [job.player_id, job.from_id])
    duplicate, holder = now[job.player_id], now[job.from_id]
    if duplicate.id != holder.id:  # or they have been merged again
        for entry in _to_return(ctx, duplicate, holder):
            ctx.table.commit(
                store.player_unchanged(duplicate),
                save_entry(entry.revised(player_id=duplicate.id, chosen_player_id=None)),
                store.remove_appearance(holder.id, entry.appearance),
                store.save_appearance(duplicate.id, entry.appearance),
                note(ctx, entry, OfEntry.UNJOINED()),
            )
        for player in (holder, duplicate):
            redraw(ctx, job.club_id, player.id)
    undone = MergeUndone(
        club_id=job.club_id,
        duplicate_ids=duplicate.all_ids,
        appearances=store.list_appearances(ctx.table, duplicate.id),
    )
    ctx.table.commit(post_job(ctx, undone))


def _to_return(ctx: Context, duplicate: Player, holder: Player) -> list[Entry]:
    """Those that they had, and any that were made since under a name that only they had."""
    had = {
        a.entry_id for each in duplicate.all_ids for a in store.list_appearances(ctx.table, each)
    }
    names = {name.key for name in duplicate.names} - {holder.name.key}
    since = max(had, default="")
    return [
        entry
        for entry in entries_of(ctx, holder)
        if entry.id in had or (entry.id > since and entry.player.name.key in names)
    ]
