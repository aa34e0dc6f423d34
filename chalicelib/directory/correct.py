"""Following corrections to entries, and taking away one that was linked to the wrong player."""

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.directory.browse import entries_at, show_player
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import EntryReassigned
from chalicelib.players.models import Appearance, Player
from chalicelib.players.recognise import learn, player_now, recognise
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
    """A player who has only this entry is whatever it says. Any other only gains from it."""
    player = player_now(ctx, club_id, entry.player_id) if entry.player_id else None
    if not player or player.erased:
        return
    if [each.entry_id for each in store.list_appearances(ctx.table, player.id)] == [entry.id]:
        player = _known_only_from(ctx, player, [entry])
    if not set(entry.identities) <= set(player.identities):
        ctx.table.commit(*learn(ctx, player, entry.player, entry.email))


def _known_only_from(ctx: Context, player: Player, entries: list[Entry]) -> Player:
    """Saves the player without whatever came from anywhere else."""
    kept = {identity for entry in entries for identity in entry.identities}
    redrawn = player.forgotten().but(
        name=player.name, identities=sorted(kept & {*player.identities})
    )
    if all(entry.player.name != player.name for entry in entries):
        redrawn = redrawn.but(name=entries[0].player.name)
    for entry in entries:
        redrawn = redrawn.also_known_from(entry.player, entry.email)
    if redrawn == player.revised():
        return player
    lost = store.find_known(ctx.table, player.club_id, sorted({*player.identities} - kept))
    ctx.table.commit(store.save_player(redrawn))
    for known in lost:
        ctx.table.commit(store.remove_known_as(player.club_id, known))
    return redrawn


@rereading
def separate_entry(ctx: Context, club_id: str, player_id: str, entry_id: str) -> Player:
    """It goes to whoever else it matches, or to a new player."""
    player = show_player(ctx, club_id, player_id)
    entries = list(entries_at(ctx, store.list_appearances(ctx.table, player.id)))
    entry = next((each for each in entries if each.id == entry_id), None)
    if not entry:
        raise NotFound("entry")
    if len(entries) == 1:
        raise Conflict("only_entry", "This is the player’s only entry. Correct the entry instead.")
    _known_only_from(ctx, player, [each for each in entries if each is not entry])
    appearance = Appearance(tournament_id=entry.tournament_id, entry_id=entry.id)
    other_id, linking = recognise(
        ctx, club_id, entry.player, entry.email, appearance, other_than=player.id
    )
    ctx.table.commit(
        *linking,
        store.remove_appearance(player.id, appearance),
        save_entry(entry.revised(player_id=other_id)),
        note(ctx, entry, OfEntry.SEPARATED()),
        post_job(ctx, EntryReassigned(club_id=club_id, appearances=[appearance])),
    )
    return store.get_player(ctx.table, club_id, other_id)
