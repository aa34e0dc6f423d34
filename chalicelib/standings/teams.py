"""Team standings, and the ranking on each board."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from chalicelib.players.names import fold
from chalicelib.results.crosstable import ZERO, total
from chalicelib.results.models import TeamPoints
from chalicelib.results.slots import Entries
from chalicelib.results.team_matches import Unplayed, matches_of
from chalicelib.results.tiebreak_codes import Tiebreak
from chalicelib.standings.tables import BoardStanding, Person, Standing, TeamStanding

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


def rank_by_best_scores(
    players: Sequence[Standing], counted: int, entries: Entries
) -> list[TeamStanding]:
    """`players` are by place, so teams that stay level go by their best player."""
    teams = []
    for name, members in teams_of([each for each in players if each.scored]).items():
        # Someone who re-entered has two lines, and counts once.
        lines: dict[object, Standing] = {}
        for member in sorted(members, key=lambda member: -member.points):
            lines.setdefault(_person_behind(member, entries), member)
        best = list(lines.values())[:counted]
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


def _person_behind(line: Standing, entries: Entries) -> object:
    entry = entries.get(line.entry_id or "")
    while entry and entry.re_entry_of in entries:
        entry = entries[str(entry.re_entry_of)]
    return (entry.player_id or entry.id) if entry else line.start


def _first_tiebreak(player: Standing) -> Fraction:
    # Direct encounter is a place, and places do not add up.
    return next((n for code, n in player.tiebreaks.items() if code is not Tiebreak.DE), ZERO)


def rank_by_matches(
    players: Sequence[Standing], ranked_by: TeamPoints, unplayed: Unplayed
) -> list[TeamStanding]:
    teams = teams_of(players)
    matches = matches_of(teams, unplayed)
    won = {name: sum(match.match_points or 0 for match in matches[name]) for name in teams}
    standings = []
    for name in sorted(teams, key=fold):
        game_points = total(each.scored for each in matches[name]) or total(
            p.points for p in teams[name]
        )
        standings.append(
            TeamStanding(
                place=0,
                name=name,
                points=Fraction(won[name]) if ranked_by is TeamPoints.MATCH else game_points,
                game_points=game_points,
                match_points=won[name],
                tiebreak=total(
                    won.get(m.opponent, 0) * m.scored for m in matches[name] if m.opponent
                ),
                matches=matches[name],
                members=[member.start for member in sorted(teams[name], key=_board_order)],
            )
        )
    return _placed(standings)


def _placed(teams: list[TeamStanding]) -> list[TeamStanding]:
    teams.sort(
        key=lambda t: (t.points, t.game_points, t.match_points or 0, t.tiebreak), reverse=True
    )
    return [team.but(place=place) for place, team in enumerate(teams, 1)]


def _board_order(player: Standing) -> tuple[bool, int, int, int]:
    """Players whom the lineup leaves out come after it, by rating."""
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
