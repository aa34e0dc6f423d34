"""Following corrections to entries, and taking away one that was linked to the wrong player."""

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.models import find, without
from chalicelib.directory.browse import entries_of, show_player
from chalicelib.directory.merge import merging, where_they_met
from chalicelib.directory.redraw import drawn_from, redraw, redrawing
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import EntryReassigned
from chalicelib.players.models import Player, have_other_ids
from chalicelib.players.recognise import Leads, player_now
from chalicelib.registrations.directing.link_players import linking
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, save_entry
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def follow_edits(ctx: Context, job: EntriesEdited) -> None:
    tournament = get_tournament(ctx.table, job.tournament_id)
    for entry in find_entries(ctx.table, job.tournament_id, job.entry_ids):
        if job.has_other_ids:
            _follow_its_ids(ctx, tournament, entry.id)
        if entry.player_id:
            redraw(ctx, tournament.club_id, entry.player_id)


@rereading
def _follow_its_ids(ctx: Context, tournament: Tournament, entry_id: str) -> None:
    [entry] = find_entries(ctx.table, tournament.id, [entry_id])
    player = entry.player_id and player_now(ctx, tournament.club_id, entry.player_id)
    if not player or player.erased:
        return
    someone = Player.stranger(entry.player, entry.email, tournament.starts_on).but(
        club_id=player.club_id, distinct_from=[player.id, *entry.other_than]
    )
    known = Leads(ctx, someone, entry.identities).players
    owner = known.identified(someone, entry.player, entry.email)
    if others := without(entries_of(ctx, player), entry):
        rest = drawn_from(ctx, player, others)
        if owner or not rest.is_named_like(someone) or have_other_ids(rest, someone):
            chosen = entry.but(chosen_player_id=owner and owner.id)
            _give_away(ctx, player, chosen, others, OfEntry.RELINKED())
    elif owner and not where_they_met(ctx, [owner, player]):
        # Nothing would be left of the player, and their bonuses are this entry's.
        ctx.table.commit(*merging(ctx, owner, drawn_from(ctx, player, [entry])))
        redraw(ctx, owner.club_id, owner.id)


@rereading
def separate_entry(ctx: Context, club_id: str, player_id: str, entry_id: str) -> Player:
    """It goes to whoever else it matches, or to a new player."""
    player = show_player(ctx, club_id, player_id)
    entries = entries_of(ctx, player)
    if not (entry := find(entries, entry_id)):
        raise NotFound("entry")
    if len(entries) == 1:
        raise Conflict("only_entry", "This is the player’s only entry. Correct the entry instead.")
    apart = entry.but(chosen_player_id=None, other_than=[*entry.other_than, player.id])
    other_id = _give_away(ctx, player, apart, without(entries, entry), OfEntry.SEPARATED())
    return store.get_player(ctx.table, club_id, other_id)


def _give_away(ctx: Context, player: Player, entry: Entry, others: list[Entry], why: Deed) -> str:
    """The player first loses all that came from the entry, so that none of it leads back."""
    ctx.table.commit(*redrawing(ctx, player, others))
    other_id, actions = linking(ctx, get_tournament(ctx.table, entry.tournament_id), entry)
    if other_id != player.id:
        moved = EntryReassigned(club_id=player.club_id, appearances=[entry.appearance])
        ctx.table.commit(
            *actions,
            store.remove_appearance(player.id, entry.appearance),
            save_entry(entry.revised(player_id=other_id)),
            note(ctx, entry, why),
            post_job(ctx, moved),
        )
    return other_id
