"""From all that a club has recorded to its ratings. No I/O."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from chalicelib.club_ratings.elo import Bout, OccasionKind, RatedOccasion, RatingStep, histories
from chalicelib.club_ratings.models import CasualGame, RatedEvent, RatedPlayerRow, RatingOverride
from chalicelib.clubs.rating_terms import RatingTerms
from chalicelib.players.models import Player

Histories = dict[str, list[RatingStep]]  # by player id


@dataclass(frozen=True)
class RatingBook:
    events: Sequence[RatedEvent] = ()
    games: Sequence[CasualGame] = ()
    overrides: Sequence[RatingOverride] = ()

    @property
    def player_ids(self) -> set[str]:
        bouts = (bout for event in self.events for bout in event.bouts)
        return {
            *(each for bout in bouts for each in (bout.player_id, bout.opponent_id)),
            *(each for game in self.games for each in (game.white_id, game.black_id)),
            *(override.player_id for override in self.overrides),
        }


def is_too_early(terms: RatingTerms, event: RatedEvent) -> bool:
    return terms.since is not None and event.on < terms.since


def work_out(terms: RatingTerms, book: RatingBook, players: Mapping[str, Player]) -> Histories:
    """`players` are as they are now, by the ids in the book, which is how merges and their undoing
    are followed. An erased player has no history, but their games still count for the others."""
    timed = _occasions(terms, book, {asked: player.id for asked, player in players.items()})
    in_order = sorted(timed, key=lambda each: (each[1].on, each[0], each[1].id))
    found = histories(terms, (occasion for _, occasion in in_order))
    return {p.id: found[p.id] for p in players.values() if p.is_listed and p.id in found}


def _occasions(
    terms: RatingTerms, book: RatingBook, now: Mapping[str, str]
) -> Iterator[tuple[datetime, RatedOccasion]]:
    def between_two(bouts: Iterable[Bout]) -> list[Bout]:
        return [Bout(now[a], now[b], halves) for a, b, halves in bouts if now[a] != now[b]]

    for event in book.events:
        if event.counts and not is_too_early(terms, event):
            brought = {now[p]: rating for p, rating in event.entered_with.items() if p in now}
            about = OccasionKind.TOURNAMENT, event.tournament_id, event.on, event.name
            yield event.completed_at, RatedOccasion(*about, between_two(event.bouts), brought)
    for game in (each for each in book.games if not each.voided_at):
        bouts = between_two([Bout(game.white_id, game.black_id, game.result.whites_halves)])
        yield game.at, RatedOccasion(OccasionKind.CASUAL_GAME, game.id, game.on, bouts=bouts)
    for override in (each for each in book.overrides if not each.voided_at):
        sets = {now[override.player_id]: override.rating}
        yield override.at, RatedOccasion(OccasionKind.OVERRIDE, override.id, override.on, sets=sets)


def rows_of(
    terms: RatingTerms, found: Histories, players: Iterable[Player]
) -> list[RatedPlayerRow]:
    """By rating, with those that are provisional last and unranked. Equal ones share a rank."""
    names = {player.id: player.name for player in players}
    games = {each: sum(step.games for step in steps) for each, steps in found.items()}

    def position(each: str) -> tuple[object, ...]:
        return terms.is_provisional(games[each]), -found[each][-1].after, names[each].sort_key, each

    rows, ranks = [], dict[int, int]()
    for number, each in enumerate(sorted(found, key=position), 1):
        last = found[each][-1]
        rank = None if terms.is_provisional(games[each]) else ranks.setdefault(last.after, number)
        figures = last.after, games[each], last.after - last.before
        rows.append(RatedPlayerRow(each, str(names[each]), rank, *figures, last.on))
    return rows
