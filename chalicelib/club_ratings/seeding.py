"""Puts club ratings on the entries of tournaments that have a section which goes by them."""

from collections.abc import Iterable

from chalicelib.club_ratings import store
from chalicelib.clubs.manage import show_club
from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, list_entries, save_entry
from chalicelib.results.store import get_book
from chalicelib.tournaments.club_seeds import SeedsWanted
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import find_tournaments, list_of_club

_ENTRIES_AT_ONCE = 25


def seed_newcomers(ctx: Context, tournament: Tournament, entry_ids: list[str]) -> None:
    """Once they are linked to their players. One may have been paired in the meantime."""
    if tournament.takes_club_seeds:
        _seed(ctx, tournament, entry_ids)


def seed_tournament(ctx: Context, job: SeedsWanted) -> None:
    found = find_tournaments(ctx.table, [job.tournament_id])  # none, if it was deleted
    for tournament in (each for each in found if each.takes_club_seeds):
        _seed(ctx, tournament)


def seed_coming_tournaments(ctx: Context, club_id: str) -> None:
    for tournament in list_of_club(ctx.table, club_id):
        if tournament.takes_club_seeds and ctx.now() < tournament.ends_at:
            _seed(ctx, tournament)


@rereading
def _seed(ctx: Context, tournament: Tournament, entry_ids: list[str] | None = None) -> None:
    """These entries, or else all that have not been paired."""
    listed = store.get_list(ctx.table, tournament.club_id)
    if not listed.version:
        return
    rows = listed.rows if show_club(ctx, tournament.club_id).rating.is_published else []
    ratings = {
        row.player_id: Rating(value=row.rating, provisional=row.rank is None, games=row.games)
        for row in rows
    }
    entries = (
        _unpaired(ctx, tournament)
        if entry_ids is None
        else find_entries(ctx.table, tournament.id, entry_ids)
    )
    seeded = [
        save_entry(entry.revised(player=entry.player.but(club_rating=rating)))
        for entry in entries
        if (rating := ratings.get(entry.player_id or "")) != entry.player.club_rating
    ]
    for first in range(0, len(seeded), _ENTRIES_AT_ONCE):
        batch = seeded[first : first + _ENTRIES_AT_ONCE]
        ctx.table.commit(store.list_unchanged(tournament.club_id, listed), *batch)


def _unpaired(ctx: Context, tournament: Tournament) -> Iterable[Entry]:
    """From their first game on, a player keeps their seed."""
    paired = {
        line.entry_id
        for results in get_book(ctx.table, tournament.id).sections.values()
        for line in results.table.players
        if any(game.opponent for game in line.games.values())
    }
    entries = list_entries(ctx.table, tournament.id)
    return (each for each in entries if not (each.id in paired or each.has_played))
