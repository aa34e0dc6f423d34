"""Saying who is, and who is not, the same person."""

from collections import Counter

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.directory.browse import entries_of, show_player
from chalicelib.directory.commands import OtherPlayer, SeveralPlayers, TellApart
from chalicelib.directory.jobs import EraseEntries, MoveEntries
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import PlayersMerged
from chalicelib.players.models import Appearance, Player
from chalicelib.players.recognise import player_now, players_now
from chalicelib.players.traces import Traces
from chalicelib.registrations.history import note
from chalicelib.registrations.store import entries_at, save_entry
from chalicelib.tournaments.store import get_tournament


@rereading
def merge_players(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Player:
    """The player keeps their name. The duplicate's entries follow in the background."""
    return _merge(ctx, _pair(ctx, club_id, player_id, command))


@rereading
def merge_group(ctx: Context, club_id: str, command: SeveralPlayers) -> Player:
    club_for(ctx, club_id, Role.TD)
    return _merge(ctx, _several(ctx, club_id, command.player_ids, "player_ids"))


def _merge(ctx: Context, players: list[Player]) -> Player:
    if tournament_id := where_they_met(ctx, players):
        name = get_tournament(ctx.table, tournament_id).name
        raise Conflict(
            "two_people",
            f"Two of them played in the same section of {name}, so they are two people.",
        )
    ctx.table.commit(*merging(ctx, *players))
    return store.get_player(ctx.table, players[0].club_id, players[0].id)


def merging(ctx: Context, player: Player, *duplicates: Player) -> list[Action]:
    """A duplicate keeps their details and the list of their entries, which is what Undo needs."""
    merged, actions = player, []
    for duplicate in duplicates:
        merged = merged.absorbing(duplicate)
        actions += [
            store.save_player(duplicate.revised(merged_into=player.id)),
            post_job(ctx, MoveEntries(club_id=player.club_id, player_id=duplicate.id)),
        ]
    return [*actions, store.save_player(merged.but(version=player.version + 1))]


def where_they_met(ctx: Context, players: list[Player]) -> str | None:
    """One person can play twice in a section only by re-entering."""
    played = Counter(
        place
        for player in players
        for place in {
            (entry.tournament_id, entry.section_id)
            for entry in entries_of(ctx, player)
            if entry.has_played and entry.is_active
        }
    )
    return next((tournament_id for (tournament_id, _), n in played.items() if n > 1), None)


@rereading
def keep_apart(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Player:
    player, other = _pair(ctx, club_id, player_id, command)
    ctx.table.commit(store.save_player(player := _apart_from(player, [other])))
    return player


@rereading
def keep_group_apart(ctx: Context, club_id: str, command: TellApart) -> None:
    club_for(ctx, club_id, Role.TD)
    players = _several(ctx, club_id, command.player_ids, "player_ids")
    odd = [each for each in players if command.odd_one_id in (None, *each.all_ids)]
    if not odd:
        raise Invalid.at("odd_one_id", "unknown_player", "Choose one of these players.")
    ctx.table.commit(*(store.save_player(_apart_from(each, players)) for each in odd))


def _apart_from(player: Player, others: list[Player]) -> Player:
    ids = {*player.distinct_from, *(each.id for each in others)} - {player.id}
    return player.revised(distinct_from=sorted(ids))


def _pair(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> list[Player]:
    player = show_player(ctx, club_id, player_id)
    return _several(ctx, club_id, [player.id, command.duplicate_id], "duplicate_id")


def _several(ctx: Context, club_id: str, player_ids: list[str], field: str) -> list[Player]:
    found = players_now(ctx, club_id, player_ids)
    if not all(each in found and found[each].is_listed for each in player_ids):
        raise Invalid.at(field, "unknown_player", "Choose one of this club's players.")
    players = {found[each].id: found[each] for each in player_ids}
    if len(players) == 1:
        raise Conflict("same_player", "These are already one player.")
    return list(players.values())


def move_entries(ctx: Context, job: MoveEntries) -> None:
    moved, player = store.list_appearances(ctx.table, job.player_id), None
    # The player may be merged in turn, or erased, while this runs.
    while (latest := player_now(ctx, job.club_id, job.player_id)) and latest != player:
        player = latest
        for appearance in moved:
            _move(ctx, job, appearance)
    if not player:
        return
    merged = PlayersMerged(
        club_id=job.club_id, player_id=player.id, duplicate_id=job.player_id, appearances=moved
    )
    erasing = EraseEntries(club_id=job.club_id, player_id=player.id, traces=Traces())
    ctx.table.commit(
        *(post_job(ctx, each) for each in ([merged, erasing] if player.erased else [merged]))
    )


@rereading
def _move(ctx: Context, job: MoveEntries, appearance: Appearance) -> None:
    """Not if the merge has been undone, or the entry has since gone to somebody else."""
    for entry in entries_at(ctx.table, [appearance]):
        now = players_now(ctx, job.club_id, filter(None, [job.player_id, entry.player_id]))
        player = now[job.player_id]
        if entry.player_id != player.id and now.get(entry.player_id or "") == player:
            ctx.table.commit(
                store.player_unchanged(player),
                save_entry(entry.revised(player_id=player.id)),
                store.save_appearance(player.id, appearance),
                note(ctx, entry, OfEntry.JOINED()),
            )
