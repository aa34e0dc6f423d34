"""Matches between teams. For pairing, a team is one contender, and a won match is one win."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from chalicelib.pairing.answer import PairedMatch, TeamPairing
from chalicelib.pairing.cautions import cautions
from chalicelib.pairing.contenders import (
    Contender,
    PastRound,
    RoundToPair,
    kept_apart,
)
from chalicelib.pairing.line_ups import line_ups, seated
from chalicelib.pairing.request import TeamPairingRequest, TeamSystem
from chalicelib.pairing.round_robin import berger
from chalicelib.players.names import fold
from chalicelib.results.crosstable import Colour, Game, Result, TeamMatch


def pair_matches(request: TeamPairingRequest) -> TeamPairing:
    teams = _Teams(request)
    return _round_robin(teams) if request.system is TeamSystem.ROUND_ROBIN else _swiss(teams)


class _Teams:
    """They are numbered from 1, in seeded order."""

    def __init__(self, request: TeamPairingRequest) -> None:
        self.request = request
        self.games_a_round = 2 if request.double else 1
        self.round = (request.round - 1) // self.games_a_round + 1
        self.names = dict(enumerate(request.teams, 1))
        self.numbers = {fold(name): number for number, name in self.names.items()}
        listed, playing = line_ups(request.players), set(request.playing)
        self.members = {number: listed.get(key, []) for key, number in self.numbers.items()}
        self.unplayed = {
            (self.numbers.get(fold(name)), match.round): match
            for name, matches in request.unplayed.items()
            for match in matches
        }
        self.team_of = {each.start: team for team, them in self.members.items() for each in them}
        self.present = {
            team: [each.start for each in members if each.start in playing][: request.boards]
            for team, members in self.members.items()
        }

    def match(self, white: int, black: int, *why: str) -> PairedMatch:
        boards = seated(self.present[white], self.present[black])
        return PairedMatch(self.names[white], self.names[black], boards, why)

    def games(self, team: int, round_number: int) -> list[Game]:
        """From the top board down."""
        last = round_number * self.games_a_round
        numbers = range(last - self.games_a_round + 1, last + 1)
        return [each.games[n] for n in numbers for each in self.members[team] if n in each.games]

    @cached_property
    def game_halves(self) -> dict[int, list[int]]:
        def scored(team: int, number: int) -> int:
            if match := self.given_to_the_team(team, number):
                return int(2 * match.scored)
            return sum(game.halves + game.is_pending for game in self.games(team, number))

        return {team: [scored(team, n) for n in range(1, self.round)] for team in self.members}

    def given_to_the_team(self, team: int, number: int) -> TeamMatch | None:
        has_met = any(game.opponent for game in self.games(team, number))
        return None if has_met else self.unplayed.get((team, number))

    def past_round(self, team: int, number: int) -> PastRound:
        if match := self.given_to_the_team(team, number):
            return _unplayed(match)
        games = self.games(team, number)
        against = [(self.team_of.get(game.opponent or 0), game) for game in games]
        met = Counter(other for other, _ in against if other not in (None, team))
        if not (opponent := next((other for other, _ in met.most_common()), None)):
            return _without_a_match(games)
        games = [game for other, game in against if other == opponent]
        lead = self.game_halves[team][number - 1] - self.game_halves[opponent][number - 1]
        halves = 1 + (lead > 0) - (lead < 0)
        if all(game.is_forfeit for game in games):
            result = Result.FORFEIT_WIN if lead > 0 else Result.FORFEIT_LOSS
            return PastRound(result, 2 * (lead > 0), opponent, games[0].colour)
        result = (Result.LOSS, Result.DRAW, Result.WIN)[halves]
        return PastRound(result, halves, opponent, games[0].colour)


def _unplayed(match: TeamMatch) -> PastRound:
    won = match.match_points or 0
    if match.opponent:
        return PastRound(Result.FORFEIT_WIN if won else Result.FORFEIT_LOSS, won)
    return PastRound(Result.PAIRING_BYE if won else Result.ZERO_BYE, won)


def _without_a_match(games: Sequence[Game]) -> PastRound:
    """As the standings count it: by the best that a member scored."""
    halves = max((game.halves for game in games), default=0)
    # Teams ask for no half-point byes: one that got points with no match was the odd team.
    return PastRound(Result.PAIRING_BYE if halves else Result.ZERO_BYE, halves)


def _round_robin(teams: _Teams) -> TeamPairing:
    rounds = list(berger(len(teams.names))) if teams.names else [[]]
    cycle, at = divmod(teams.round - 1, len(rounds))
    reverse = bool(cycle % 2) != (teams.request.first_colour is Colour.BLACK)
    why = f"Round {at + 1} of the Berger table for {len(teams.names)} teams."
    pairs = [(b + 1, w + 1) if reverse else (w + 1, b + 1) for w, b in rounds[at]]
    matches = [teams.match(*pair, why) for pair in pairs if all(map(teams.present.get, pair))]
    busy = {name for match in matches for name in (match.white, match.black)}
    idle = [name for team, name in teams.names.items() if teams.present[team] and name not in busy]
    return TeamPairing(tuple(matches), idle=tuple(idle))


def _swiss(teams: _Teams) -> TeamPairing:
    from chalicelib.pairing.fide.team_swiss import pair_team_swiss

    request = teams.request
    contenders = list(_contenders(teams))
    playing = [team.start for team in contenders if team.is_playing]
    bye = teams.numbers.get(fold(request.bye or ""))
    to_pair = RoundToPair(
        number=teams.round,
        total=(max(request.total_rounds, request.round) - 1) // teams.games_a_round + 1,
        contenders=contenders,
        first_colour=request.first_colour,
        bye=bye if bye in playing and len(playing) % 2 else None,
        accelerated=request.accelerated,
    )
    paired = pair_team_swiss(to_pair, request.boards * teams.games_a_round, teams.game_halves)
    noted = cautions(to_pair, [(each.white, each.black) for each in paired.boards], paired.bye)
    return TeamPairing(
        matches=tuple(
            teams.match(each.white, each.black, *(why.say(teams.names) for why in each.why))
            for each in paired.boards
        ),
        bye=teams.names.get(paired.bye or 0),
        warnings=tuple(each.say(teams.names) for each in (*paired.warnings, *noted)),
    )


def _contenders(teams: _Teams) -> Iterator[Contender]:
    apart: Mapping[int, set[int]] = kept_apart(
        [teams.numbers[fold(name)] for name in group if fold(name) in teams.numbers]
        for group in teams.request.apart
    )
    for team in teams.members:
        past = [teams.past_round(team, number) for number in range(1, teams.round)]
        yield Contender(
            start=team,
            past=past,
            met=Counter(each.opponent for each in past if each.was_played and each.opponent),
            apart=apart[team],
            is_playing=bool(teams.present[team]),
            had_bye=any(each.halves and not each.was_played for each in past),
        )
