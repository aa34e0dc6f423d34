"""Finding a club's players, and what each has entered."""

from collections.abc import Iterator, Sequence

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Listing, Slice
from chalicelib.directory.commands import PlayerFilter
from chalicelib.directory.duplicates import Pair, likely_duplicates
from chalicelib.directory.views import PlayerEntry
from chalicelib.gateways.context import Context
from chalicelib.players import store
from chalicelib.players.models import Player
from chalicelib.players.recognise import player_now
from chalicelib.players.spelling import has_words
from chalicelib.registrations.directing.club_players import listed_players
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import entries_at
from chalicelib.standings.store import find_final
from chalicelib.tournaments.store import get_tournament

ENTRIES_A_PAGE = 25  # each may need its tournament's standings


def all_players(ctx: Context, club_id: str) -> list[Player]:
    club_for(ctx, club_id, Role.TD)
    return sorted(listed_players(ctx, club_id), key=lambda player: player.name.sort_key)


def page_of_players(ctx: Context, club_id: str, query: PlayerFilter) -> Slice[Player]:
    club_for(ctx, club_id, Role.TD)
    page = store.page_of_players(ctx.table, club_id, query.cursor)
    return page.only(lambda player: player.is_listed and matches(player, query.q))


def matches(player: Player, words: str | None) -> bool:
    ids = (player.uscf_id, player.fide_id, player.nwsrs_id)
    return has_words(words, *map(str, player.names), player.email, player.team, *ids)


def list_duplicates(ctx: Context, club_id: str) -> list[Pair]:
    return likely_duplicates(all_players(ctx, club_id))


def show_player(ctx: Context, club_id: str, player_id: str, role: Role = Role.TD) -> Player:
    """The id of a duplicate leads to the player that it was merged into."""
    club_for(ctx, club_id, role)
    player = player_now(ctx, club_id, player_id)
    if not player or not player.is_listed:
        raise NotFound("player")
    return player


def page_of_entries(
    ctx: Context, club_id: str, player_id: str, cursor: str | None
) -> Listing[PlayerEntry]:
    """The latest first."""
    appearances = store.list_appearances(ctx.table, show_player(ctx, club_id, player_id).id)
    rest = [each for each in reversed(appearances) if not cursor or each.entry_id < cursor]
    page = rest[:ENTRIES_A_PAGE]
    listed = [entry for entry in entries_at(ctx.table, page) if entry.status.is_listed]
    more = page[-1].entry_id if len(rest) > len(page) else None
    return Listing(items=list(with_results(ctx, listed)), next=more)


def entries_of(ctx: Context, player_id: str) -> list[Entry]:
    """The earliest first."""
    return entries_at(ctx.table, store.list_appearances(ctx.table, player_id))


def with_results(ctx: Context, entries: Sequence[Entry]) -> Iterator[PlayerEntry]:
    for entry in entries:
        final = find_final(ctx.table, entry.tournament_id)
        tables = final.sections if final else []
        found = (
            (row, len(each.players))
            for each in tables
            for row in each.players
            if row.entry_id == entry.id
        )
        standing, players = next(found, (None, None))
        yield PlayerEntry.of(
            get_tournament(ctx.table, entry.tournament_id), entry, standing, players
        )
