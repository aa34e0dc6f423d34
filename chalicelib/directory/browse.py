"""Finding a club's players, and what each has entered."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Listing, Slice
from chalicelib.directory.commands import PlayerFilter
from chalicelib.directory.views import PlayerEntry
from chalicelib.gateways.context import Context
from chalicelib.players import store
from chalicelib.players.duplicates import DuplicateGroup, Pair, groups_of, likely_duplicates
from chalicelib.players.models import Player
from chalicelib.players.recognise import player_now
from chalicelib.players.spelling import has_words
from chalicelib.registrations.directing.club_players import listed_players
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import entries_at
from chalicelib.standings.store import find_final
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments, get_tournament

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


def list_groups(
    ctx: Context, club_id: str, among: Collection[str] | None = None
) -> list[DuplicateGroup]:
    players = all_players(ctx, club_id)
    return groups_of(each for each in players if among is None or each.id in among)


def latest_events(ctx: Context, groups: Sequence[DuplicateGroup]) -> dict[str, list[Tournament]]:
    """By player id, the latest first."""
    entered = {
        player.id: {each.tournament_id for each in store.list_appearances(ctx.table, player.id)}
        for group in groups
        for player in group.players
    }
    events = find_tournaments(ctx.table, {each for ids in entered.values() for each in ids})
    events.sort(key=lambda each: each.starts_on, reverse=True)
    return {player: [each for each in events if each.id in ids] for player, ids in entered.items()}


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


def entries_of(ctx: Context, player: Player) -> list[Entry]:
    """The earliest first, with any that are still on their way from a duplicate."""
    appearances = [a for each in player.all_ids for a in store.list_appearances(ctx.table, each)]
    entries = entries_at(ctx.table, sorted(appearances, key=lambda each: each.entry_id))
    return [entry for entry in entries if entry.player_id in player.all_ids]


def entered_twice(ctx: Context, player: Player) -> list[PlayerEntry]:
    """The entries that share a section, as those of two who were merged may."""
    active = [entry for entry in entries_of(ctx, player) if entry.is_active]
    seats = Counter((entry.tournament_id, entry.section_id) for entry in active)
    return list(with_results(ctx, [e for e in active if seats[e.tournament_id, e.section_id] > 1]))


def merged_into(ctx: Context, player: Player) -> list[Player]:
    """The duplicates whose merge can be undone."""
    merged = store.find_players(ctx.table, player.club_id, player.merged_ids)
    return [each for each in merged if each.merged_into == player.id]


def with_results(ctx: Context, entries: Sequence[Entry]) -> Iterator[PlayerEntry]:
    for entry in entries:
        final = find_final(ctx.table, entry.tournament_id)
        tables = final.sections if final else []
        found = (
            (row, each.out_of)
            for each in tables
            for row in each.players
            if row.entry_id == entry.id and not row.re_entered
        )
        standing, players = next(found, (None, None))
        yield PlayerEntry.of(
            get_tournament(ctx.table, entry.tournament_id), entry, standing, players
        )
