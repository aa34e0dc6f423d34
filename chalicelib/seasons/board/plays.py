"""Who played a game in a section, and their upsets. No I/O."""

from chalicelib.results.upsets import upsets_in
from chalicelib.seasons.points.bonus_rules import Play
from chalicelib.standings.tables import Person, SectionStandings, Standing


def plays_in(section: SectionStandings) -> dict[str, Play]:
    """By entry id. Byes and forfeits are no games. With no pairings, a place says enough."""
    by_start = {line.start: line for line in section.players}

    def rating_of(start: int, round_number: int) -> int | None:
        return by_start[start].held_in(round_number).rating if start in by_start else None

    def play(line: Standing, holder: Person) -> Play:
        own = {n: game for n, game in line.games.items() if line.held_in(n) is holder}
        has_only_a_place = not section.rounds and not line.games and holder is line
        return Play(
            attended=has_only_a_place or any(game.was_played for game in own.values()),
            upsets=tuple(upset.gap for upset in upsets_in(own, holder.rating, rating_of)),
        )

    return {
        holder.entry_id: play(line, holder)
        for line in section.players
        for holder in (*line.replaced, line)
        if holder.entry_id
    }


def in_order(section: SectionStandings) -> list[Play]:
    """One for each line of the standings."""
    plays = plays_in(section)
    return [plays.get(line.entry_id or "", Play()) for line in section.players]
