"""A team's matches, from its players' games."""

from collections import Counter
from collections.abc import Mapping, Sequence

from chalicelib.results.boards import Paired
from chalicelib.results.crosstable import HALF, ZERO, Game, TeamMatch, total

Unplayed = Mapping[str, Sequence[TeamMatch]]


def boards_in_a_match(players: Sequence[Paired]) -> int:
    playing = Counter((p.team, n) for p in players for n, game in p.games.items() if game.opponent)
    return max(playing.values(), default=0)


def matches_of(
    teams: Mapping[str, Sequence[Paired]], unplayed: Unplayed
) -> dict[str, list[TeamMatch]]:
    team_of = {member.start: name for name, members in teams.items() for member in members}
    games = (each for members in teams.values() for p in members for each in p.games.items())
    rounds = range(1, max((n for n, game in games if game.opponent), default=0) + 1)

    def games_of(team: str, number: int) -> list[Game]:
        return [member.games[number] for member in teams[team] if number in member.games]

    def match(name: str, number: int) -> TeamMatch | None:
        games = games_of(name, number)
        scored = total(game.points for game in games)
        met = Counter(team_of[game.opponent] for game in games if game.opponent in team_of)
        if opponent := next((team for team, _ in met.most_common() if team != name), None):
            conceded = total(game.points for game in games_of(opponent, number))
            is_over = not any(game.is_pending for game in games)
            return TeamMatch(
                round=number,
                opponent=opponent,
                scored=scored,
                conceded=conceded,
                match_points=1 + (scored > conceded) - (scored < conceded) if is_over else None,
            )
        if not scored:
            return None
        is_half_bye = max(game.points for game in games) == HALF
        return TeamMatch(round=number, scored=scored, conceded=ZERO, match_points=2 - is_half_bye)

    def of_team(name: str) -> list[TeamMatch]:
        played = {n: found for n in rounds if (found := match(name, n))}
        met = {n: found for n, found in played.items() if found.opponent}
        by_round = played | {each.round: each for each in unplayed.get(name, [])} | met
        return [by_round[number] for number in sorted(by_round)]

    return {name: of_team(name) for name in teams}
