"""Everyone whom a club knows, including those stored before players had a school or a grade."""

from collections.abc import Iterable
from contextlib import suppress

from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.players import store
from chalicelib.players.jobs import IndexPlayers
from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.models import Player
from chalicelib.players.recognise import listing_by_name
from chalicelib.registrations.store import list_entries
from chalicelib.tournaments.store import list_of_club

_EVENTS_READ_MEANWHILE = 12
_PLAYERS_A_COMMIT = 16  # each may be listed under five names


def known_players(ctx: Context, club_id: str) -> KnownPlayers:
    """For recognising any number of people, from one Query of the club's players.
    The caller authorises."""
    return KnownPlayers(listed_players(ctx, club_id))


def listed_players(ctx: Context, club_id: str) -> list[Player]:
    players = [each for each in store.list_players(ctx.table, club_id) if each.is_listed]
    if all(each.is_indexed for each in players):
        return players
    ctx.table.commit(post_job(ctx, IndexPlayers(club_id=club_id)))
    return _with_their_entries(ctx, club_id, players, latest=_EVENTS_READ_MEANWHILE)


def index_players(ctx: Context, job: IndexPlayers) -> None:
    _index(ctx, job.club_id)


def index_once(ctx: Context, club_id: str) -> None:
    """For a job that is about to look for a player by name."""
    if not store.is_indexed(ctx.table, club_id):
        _index(ctx, club_id)


@rereading
def _index(ctx: Context, club_id: str) -> None:
    everyone = store.list_players(ctx.table, club_id)
    left = [each for each in everyone if each.is_listed and not each.is_indexed]
    players = _with_their_entries(ctx, club_id, left) if left else []
    is_whole = True
    for start in range(0, len(players), _PLAYERS_A_COMMIT):
        is_whole &= _save(ctx, club_id, players[start : start + _PLAYERS_A_COMMIT])
    if not is_whole:
        raise Stale
    ctx.table.put_many([store.mark_indexed(club_id)])


def _save(ctx: Context, club_id: str, players: list[Player]) -> bool:
    """A player who has changed meanwhile holds up only their own batch."""
    lists = store.get_namesakes(ctx.table, club_id, {k for each in players for k in each.name_keys})
    saving = (store.save_player(each.revised(is_indexed=True)) for each in players)
    with suppress(Stale):
        ctx.table.commit(*saving, *listing_by_name(players, lists))
        return True
    return False


def _with_their_entries(
    ctx: Context, club_id: str, players: Iterable[Player], latest: int = 0
) -> list[Player]:
    by_id = {player.id: player for player in players}
    tournaments = sorted(list_of_club(ctx.table, club_id), key=lambda each: each.created_at)
    for tournament in tournaments[-latest:]:
        for entry in list_entries(ctx.table, tournament.id):
            if (player := by_id.get(entry.player_id or "")) and not player.is_indexed:
                by_id[player.id] = player.seen_as(entry.player, entry.email, tournament.starts_on)
    return list(by_id.values())
