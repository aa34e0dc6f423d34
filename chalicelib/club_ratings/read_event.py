"""Copies a tournament's games, so that working the ratings out again reads no roster."""

from collections.abc import Iterator

from chalicelib.club_ratings.elo import Bout
from chalicelib.club_ratings.models import RatedEvent
from chalicelib.gateways.context import Context
from chalicelib.registrations.directing.link_players import linked_entries
from chalicelib.standings.store import find_final
from chalicelib.standings.tables import Person, Standings
from chalicelib.tournaments.models import Tournament


def read_event(ctx: Context, tournament: Tournament, kept: RatedEvent | None) -> RatedEvent | None:
    """None for one that has never been completed."""
    final = None if tournament.cancelled else find_final(ctx.table, tournament.id)
    if not (final and final.completed_at):
        return kept and kept.but(bouts=[], entered_with={})
    completed_at = kept.completed_at if kept else final.completed_at
    on = min(tournament.last_day, completed_at.astimezone(tournament.zone).date())
    games = [game for _, game in sorted(_games(final), key=lambda each: each[0])]
    people = {who.entry_id: who for *pair, _ in games for who in pair if who.entry_id}
    ids = {e.id: str(e.player_id) for e in linked_entries(ctx, tournament.id, list(people))}
    return RatedEvent(
        **kept.model_dump(include={"version", "parts", "counts"}) if kept else {},
        tournament_id=tournament.id,
        name=tournament.name,
        on=on,
        completed_at=completed_at,
        bouts=[
            Bout(ids[one.entry_id], ids[other.entry_id], halves)
            for one, other, halves in games
            if one.entry_id in ids and other.entry_id in ids
        ],
        entered_with={ids[each]: rating for each in ids if (rating := people[each].rating)},
    )


def _games(final: Standings) -> Iterator[tuple[int, tuple[Person, Person, int]]]:
    """Each once, with its round. Byes, forfeits and games that a file marks as unrated are not."""
    for section in final.sections:
        by_start = {line.start: line for line in section.players}
        for line in section.players:
            for number, game in line.games.items():
                other = by_start.get(game.opponent or 0)
                if other and line.start < other.start and game.was_played and game.rated:
                    yield number, (line.held_in(number), other.held_in(number), game.halves)
