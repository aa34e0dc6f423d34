"""Team standings, and the ranking on each board."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from chalicelib.players.names import fold
from chalicelib.results.crosstable import HALF, ZERO, Game, total
from chalicelib.results.models import TeamPoints
from chalicelib.results.tiebreak_codes import Tiebreak
from chalicelib.standings.tables import BoardStanding, Person, Standing, TeamMatch, TeamStanding

Teams = dict[str, list[Standing]]  # by name


def teams_of(players: Sequence[Standing]) -> Teams:
    """Parents type one school in many ways. It goes by its commonest spelling."""
    alike = defaultdict(list)
    for player in players:
        if player.team:
            alike[fold(player.team)].append(player)
    return {
        Counter(str(each.team) for each in members).most_common(1)[0][0]: members
        for members in alike.values()
    }


def rank_by_best_scores(players: Sequence[Standing], counted: int) -> list[TeamStanding]:
    """`players` are by place, so teams that stay level go by their best player."""
    teams = []
    for name, members in teams_of(players).items():
        best = sorted(members, key=lambda member: -member.points)[:counted]
        points = total(member.points for member in best)
        teams.append(
            TeamStanding(
                place=0,
                name=name,
                points=points,
                game_points=points,
                tiebreak=total(map(_first_tiebreak, best)),
                members=[member.start for member in best],
            )
        )
    return _placed(teams)


def _first_tiebreak(player: Standing) -> Fraction:
    # Direct encounter is a place, and places do not add up.
    return next((n for code, n in player.tiebreaks.items() if code is not Tiebreak.DE), ZERO)


def rank_by_matches(players: Sequence[Standing], ranked_by: TeamPoints) -> list[TeamStanding]:
    teams = teams_of(players)
    team_of = {member.start: name for name, members in teams.items() for member in members}
    last_round = max((n for p in players for n, g in p.games.items() if g.opponent), default=0)
    matches = {name: list(_matches(name, teams, team_of, last_round)) for name in teams}
    won = {name: sum(match.match_points or 0 for match in matches[name]) for name in teams}
    standings = []
    for name in sorted(teams, key=fold):
        game_points = total(member.points for member in teams[name])
        standings.append(
            TeamStanding(
                place=0,
                name=name,
                points=Fraction(won[name]) if ranked_by is TeamPoints.MATCH else game_points,
                game_points=game_points,
                match_points=won[name],
                tiebreak=total(won[m.opponent] * m.scored for m in matches[name] if m.opponent),
                matches=matches[name],
                members=[member.start for member in sorted(teams[name], key=_board_order)],
            )
        )
    return _placed(standings)


def _matches(
    name: str, teams: Teams, team_of: dict[int, str], last_round: int
) -> Iterator[TeamMatch]:
    def games_of(team: str, number: int) -> list[Game]:
        return [member.games[number] for member in teams[team] if number in member.games]

    for number in range(1, last_round + 1):
        games = games_of(name, number)
        scored = total(game.points for game in games)
        met = Counter(team_of[game.opponent] for game in games if game.opponent in team_of)
        if opponent := next((team for team, _ in met.most_common() if team != name), None):
            conceded = total(game.points for game in games_of(opponent, number))
            is_over = not any(game.is_pending for game in games)
            yield TeamMatch(
                round=number,
                opponent=opponent,
                scored=scored,
                conceded=conceded,
                match_points=1 + (scored > conceded) - (scored < conceded) if is_over else None,
            )
        elif scored:
            is_half_bye = max(game.points for game in games) == HALF
            yield TeamMatch(
                round=number, scored=scored, conceded=ZERO, match_points=2 - is_half_bye
            )


def _placed(teams: list[TeamStanding]) -> list[TeamStanding]:
    teams.sort(
        key=lambda t: (t.points, t.game_points, t.match_points or 0, t.tiebreak), reverse=True
    )
    return [team.but(place=place) for place, team in enumerate(teams, 1)]


def _board_order(player: Standing) -> tuple[bool, int, int, int]:
    """Players whom the line-up leaves out come after it, by rating."""
    return not player.board, player.board or 0, -(player.rating or 0), player.start


def with_boards(players: Sequence[Standing]) -> list[Standing]:
    boards = {
        member.start: board
        for members in teams_of(players).values()
        for board, member in enumerate(sorted(members, key=_board_order), 1)
    }
    return [player.but(board=boards.get(player.start)) for player in players]


def rank_boards(players: Sequence[Standing], minimum_games: int) -> dict[int, list[BoardStanding]]:
    """By the percentage of games played at the board, then by their number, then by place."""
    boards = defaultdict(list)
    for player in players:
        played = [game.points for game in player.games.values() if game.was_played]
        if player.board and len(played) >= max(minimum_games, 1):
            boards[player.board].append(
                BoardStanding(
                    **player.model_dump(include={*Person.model_fields, "start", "team"}),
                    place=0,
                    points=total(played),
                    games=len(played),
                    percentage=100 * total(played) / len(played),
                )
            )
    return {
        board: [
            each.but(place=place)
            for place, each in enumerate(
                sorted(boards[board], key=lambda each: (-each.percentage, -each.games)), 1
            )
        ]
        for board in sorted(boards)
    }
