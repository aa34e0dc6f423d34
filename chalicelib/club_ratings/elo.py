"""Elo, game by game and in whole points, so that a player can check it by hand. No I/O."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from chalicelib.clubs.rating_terms import RatingTerms

FLOOR = 100


class OccasionKind(StrEnum):
    TOURNAMENT = "tournament"
    CASUAL_GAME = "casual_game"
    OVERRIDE = "override"


class Bout(NamedTuple):
    """A game between two of the club's players."""

    player_id: str
    opponent_id: str
    halves: int  # the first one's points, doubled


@dataclass(frozen=True)
class RatedOccasion:
    """Whatever is one line in a player's history."""

    kind: OccasionKind
    id: str
    on: date
    name: str | None = None  # a tournament's
    bouts: Sequence[Bout] = ()  # in the order of play
    entered_with: Mapping[str, int] = field(default_factory=dict)
    sets: Mapping[str, int] = field(default_factory=dict)


class RatingStep(NamedTuple):
    kind: OccasionKind
    id: str
    on: date
    name: str | None
    opponent_id: str | None  # in a casual game
    before: int
    after: int
    games: int
    halves: int


def change(terms: RatingTerms, rating: int, games: int, against: int, halves: int) -> int:
    """For a player who has had so many games before this one."""
    k = terms.k * (2 if terms.is_provisional(games) else 1)
    expected = 1 / (1 + 10 ** ((against - rating) / 400))
    return round(k * (halves / 2 - expected))


def histories(
    terms: RatingTerms, occasions: Iterable[RatedOccasion]
) -> dict[str, list[RatingStep]]:
    """By player id. Both `occasions` and the steps are earliest first."""
    ratings: dict[str, int] = {}
    games: Counter[str] = Counter()
    found: dict[str, list[RatingStep]] = {}
    for occasion in occasions:
        sides = [(bout, _reversed(bout)) for bout in occasion.bouts]
        before = {
            each: ratings.setdefault(each, _start(terms, occasion, each))
            for each in [*(side.player_id for both in sides for side in both), *occasion.sets]
        }
        played: dict[str, list[Bout]] = {each: [] for each in before}
        for both in sides:
            ratings |= {
                me: max(
                    ratings[me] + change(terms, ratings[me], games[me], ratings[foe], won), FLOOR
                )
                for me, foe, won in both
            }
            for side in both:
                games[side.player_id] += 1
                played[side.player_id].append(side)
        ratings |= occasion.sets
        for each, theirs in played.items():
            found.setdefault(each, []).append(_step(occasion, theirs, before[each], ratings[each]))
    return found


def _reversed(bout: Bout) -> Bout:
    return Bout(bout.opponent_id, bout.player_id, 2 - bout.halves)


def _start(terms: RatingTerms, occasion: RatedOccasion, player_id: str) -> int:
    brought = occasion.entered_with.get(player_id) if terms.starts_from_entry else None
    return max(brought or terms.start, FLOOR)


def _step(occasion: RatedOccasion, bouts: list[Bout], before: int, after: int) -> RatingStep:
    opponent_id = bouts[0].opponent_id if occasion.kind is OccasionKind.CASUAL_GAME else None
    about = occasion.kind, occasion.id, occasion.on, occasion.name, opponent_id
    return RatingStep(*about, before, after, len(bouts), sum(bout.halves for bout in bouts))
