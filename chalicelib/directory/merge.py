"""Saying who is, and who is not, the same person."""

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.directory.browse import entries_of, show_player
from chalicelib.directory.commands import OtherPlayer
from chalicelib.directory.jobs import EraseEntries, MoveEntries
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import PlayersMerged
from chalicelib.players.models import Appearance, Player
from chalicelib.players.recognise import player_now
from chalicelib.registrations.history import note
from chalicelib.registrations.store import find_entries, save_entry
from chalicelib.tournaments.store import get_tournament


@rereading
def merge_players(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Player:
    """The player keeps their name. The duplicate's entries follow in the background."""
    player, duplicate = _pair(ctx, club_id, player_id, command)
    _refuse_if_they_met(ctx, player, duplicate)
    player = player.absorbing(duplicate)
    ctx.table.commit(
        store.save_player(player),
        store.save_player(duplicate.revised(merged_into=player.id)),
        post_job(ctx, MoveEntries(club_id=club_id, player_id=duplicate.id)),
    )
    return player


@rereading
def keep_apart(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Player:
    player, other = _pair(ctx, club_id, player_id, command)
    player = player.revised(distinct_from=sorted({*player.distinct_from, other.id}))
    ctx.table.commit(store.save_player(player))
    return player


def _pair(
    ctx: Context, club_id: str, player_id: str, command: OtherPlayer
) -> tuple[Player, Player]:
    player = show_player(ctx, club_id, player_id)
    other = player_now(ctx, club_id, command.duplicate_id)
    if not other or not other.is_listed:
        raise Invalid.at("duplicate_id", "unknown_player", "Choose one of this club's players.")
    if other.id == player.id:
        raise Conflict("same_player", "These two are already one player.")
    return player, other


def _refuse_if_they_met(ctx: Context, player: Player, duplicate: Player) -> None:
    """One person can play twice in a section only by re-entering."""
    one, other = (
        {
            (entry.tournament_id, entry.section_id)
            for entry in entries_of(ctx, each.id)
            if entry.has_played and entry.is_active
        }
        for each in (player, duplicate)
    )
    for tournament_id, _ in one & other:
        name = get_tournament(ctx.table, tournament_id).name
        raise Conflict(
            "two_people", f"Both played in the same section of {name}, so they are two people."
        )


def move_entries(ctx: Context, job: MoveEntries) -> None:
    duplicate, player = store.get_player(ctx.table, job.club_id, job.player_id), None
    moved = store.list_appearances(ctx.table, duplicate.id)
    # The player may be merged in turn, or erased, while this runs.
    while (latest := player_now(ctx, job.club_id, duplicate.id)) and latest != player:
        player = latest
        for appearance in moved:
            _move(ctx, appearance, player)
    if not player:
        return
    merged = PlayersMerged(
        club_id=job.club_id, player_id=player.id, duplicate_id=duplicate.id, appearances=moved
    )
    erasing = EraseEntries(club_id=job.club_id, player_id=player.id)
    ctx.table.commit(
        store.save_player(duplicate.forgotten()),
        *(post_job(ctx, each) for each in ([merged, erasing] if player.erased else [merged])),
    )
    for appearance in moved:
        ctx.table.commit(store.remove_appearance(duplicate.id, appearance))


@rereading
def _move(ctx: Context, appearance: Appearance, player: Player) -> None:
    for entry in find_entries(ctx.table, appearance.tournament_id, [appearance.entry_id]):
        if entry.player_id != player.id:
            ctx.table.commit(
                save_entry(entry.revised(player_id=player.id)),
                store.save_appearance(player.id, appearance),
                note(ctx, entry, OfEntry.JOINED()),
            )
