"""The field as the engines see it: each player's past, and whom they should not meet."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from chalicelib.pairing.request import PairingRequest, TeamMates
from chalicelib.players.names import fold
from chalicelib.results.crosstable import Colour, Game, Participant, Result

_PLAYED = {Result.WIN, Result.DRAW, Result.LOSS}
_FREE_POINTS = {Result.PAIRING_BYE, Result.FULL_BYE, Result.FORFEIT_WIN}


class PastRound(NamedTuple):
    result: Result
    halves: int = 0  # the points, doubled
    opponent: int | None = None
    colour: Colour | None = None

    @property
    def was_played(self) -> bool:
        return self.result in _PLAYED


@dataclass(frozen=True, eq=False, kw_only=True)
class Contender:
    start: int
    rating: int | None = None
    past: Sequence[PastRound] = ()
    carried: int = 0  # half points that `past` does not show, in a position that gives only scores
    met: Mapping[int, int] = field(default_factory=dict)  # how often, by start number
    apart: Collection[int] = ()
    team: str | None = None
    is_playing: bool = True
    is_late: bool = False
    had_bye: bool = False  # or another point without a game
    has_half_bye: bool = False  # taken or booked

    @cached_property
    def halves(self) -> int:
        return self.carried + sum(each.halves for each in self.past)

    @cached_property
    def colours(self) -> tuple[Colour | None, ...]:
        """By round. Only a game that was played has one."""
        return tuple(each.colour if each.was_played else None for each in self.past)

    @property
    def seed(self) -> tuple[int, int]:
        return -(self.rating or 0), self.start


@dataclass(frozen=True, kw_only=True)
class RoundToPair:
    """A double round counts here as one round, in which up to two points are scored."""

    number: int
    total: int
    contenders: Sequence[Contender]  # also those who sit out
    first_colour: Colour = Colour.WHITE
    team_mates: TeamMates = TeamMates.IGNORE
    bye: int | None = None
    accelerated: bool = False
    double: bool = False
    conceded: Collection[frozenset[int]] = ()  # pairs that were to be kept apart, and cannot be

    @cached_property
    def playing(self) -> list[Contender]:
        return [each for each in self.contenders if each.is_playing]

    @cached_property
    def by_start(self) -> dict[int, Contender]:
        return {each.start: each for each in self.contenders}

    @property
    def win(self) -> int:
        """In half points."""
        return 4 if self.double else 2

    def is_plus_two(self, player: Contender) -> bool:
        return 2 * player.halves >= self.win * (self.number + 1)

    def keeps_team_mates_apart(self, one: Contender, other: Contender) -> bool:
        """Whether they are teammates whom a score group is broken up to separate."""
        if not self.are_team_mates(one, other):
            return False
        leaders = self.is_plus_two(one) and self.is_plus_two(other)
        return self.team_mates is TeamMates.NEVER or not leaders

    def are_team_mates(self, one: Contender, other: Contender) -> bool:
        return bool(one.team) and one.team == other.team and self.team_mates is not TeamMates.IGNORE


def round_to_pair(request: PairingRequest) -> RoundToPair:
    games = 2 if request.double else 1
    pasts = {player.start: _past(player, request) for player in request.players}
    met = _meetings(pasts, request.re_entries)
    apart = kept_apart(request.apart)
    playing, late = set(request.playing), set(request.late)
    had_bye, booked = set(request.had_bye), set(request.booked_byes)
    contenders = []
    for player in request.players:
        start, results = player.start, {each.result for each in pasts[player.start]}
        contenders.append(
            Contender(
                start=start,
                rating=player.rating or None,
                past=pasts[start],
                met=met[start],
                apart=apart[start],
                team=fold(player.team) if player.team else None,
                is_playing=start in playing,
                is_late=start in late,
                had_bye=start in had_bye or bool(results & _FREE_POINTS),
                has_half_bye=start in booked or Result.HALF_BYE in results,
            )
        )
    return RoundToPair(
        number=(request.round - 1) // games + 1,
        total=(max(request.total_rounds, request.round) - 1) // games + 1,
        contenders=contenders,
        first_colour=request.first_colour,
        team_mates=request.team_mates,
        bye=request.bye if request.bye in playing and len(playing) % 2 else None,
        accelerated=request.accelerated,
        double=request.double,
    )


def kept_apart(groups: Iterable[Collection[int]]) -> Mapping[int, set[int]]:
    apart: dict[int, set[int]] = defaultdict(set)
    for group in groups:
        for start in group:
            apart[start] |= set(group) - {start}
    return apart


def _past(player: Participant, request: PairingRequest) -> list[PastRound]:
    rounds = [_past_round(player.game(number), request) for number in range(1, request.round)]
    return as_double_rounds(rounds) if request.double else rounds


def _past_round(game: Game, request: PairingRequest) -> PastRound:
    if game.is_pending:
        return PastRound(Result.DRAW, 1, game.opponent, game.colour)
    halves = int(2 * request.bye_points) if game.result is Result.PAIRING_BYE else game.halves
    return PastRound(game.result, halves, game.opponent, game.colour)


def as_double_rounds(rounds: Sequence[PastRound]) -> list[PastRound]:
    """Two players have met if they played either game."""
    return [
        (second if second.was_played and not first.was_played else first)._replace(
            halves=first.halves + second.halves
        )
        for first, second in zip(rounds[::2], rounds[1::2], strict=False)
    ]


def _meetings(
    pasts: Mapping[int, Sequence[PastRound]], re_entries: Mapping[int, Collection[int]]
) -> Mapping[int, Counter[int]]:
    met: dict[int, Counter[int]] = defaultdict(Counter)
    for start, past in pasts.items():
        met[start].update(each.opponent for each in past if each.was_played and each.opponent)
    for start, opponents in re_entries.items():
        for opponent in opponents:
            met[start][opponent] += 1
            met[opponent][start] += 1
    return met
