"""Writes TRF16, and the later lines for teams' matches that were not played."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from fractions import Fraction

from chalicelib.core.errors import Conflict
from chalicelib.core.words import say_points
from chalicelib.results.crosstable import Crosstable, Game, Participant, TeamMatch, total
from chalicelib.results.files import trf_layout as at
from chalicelib.results.files.values import for_windows
from chalicelib.results.team_matches import boards_in_a_match, matches_of

_Unplayed = list[tuple[int, TeamMatch]]  # each with its team's number

_MOST_PLAYERS = 9999
_SEXES = {gender: letter for letter, gender in at.SEXES.items()}
_COLOURS = {colour: letter for letter, colour in at.COLOURS.items()}
_RESULTS = {result: letter for letter, result in at.RESULTS.items()}
_UNRATED_RESULTS = _RESULTS | {result: letter for letter, result in at.UNRATED_RESULTS.items()}


def write_trf(
    table: Crosstable, ranks: Mapping[int, int], *, name: str, starts_on: date, rounds: int | None
) -> bytes:
    headers = [
        f"012 {name}",
        f"042 {starts_on:%Y/%m/%d}",
        f"062 {len(table.players)}",
        f"092 {'Round robin' if table.round_robin else 'Swiss system'}",
        *([f"XXR {max(rounds, table.rounds)}"] if rounds else []),
    ]
    return trf_under(headers, table, ranks)


def trf_under(headers: list[str], table: Crosstable, ranks: Mapping[int, int]) -> bytes:
    if max(table.by_start, default=0) > _MOST_PLAYERS:
        raise Conflict("limit_reached", f"A TRF has room for {_MOST_PLAYERS:,} players.")
    lines = [
        *headers,
        *(_player_line(table, player, ranks.get(player.start)) for player in table.players),
        *_team_lines(table),
    ]
    return for_windows("".join(f"{line}\r\n" for line in lines))


def _player_line(table: Crosstable, player: Participant, rank: int | None) -> str:
    fields = [
        (at.START, player.start),
        (at.SEX, player.gender and _SEXES.get(player.gender)),
        (at.TITLE, player.title),
        (at.NAME, player.name.ljust(_width(at.NAME))),
        (at.RATING, player.rating),
        (at.FEDERATION, player.federation),
        (at.ID, player.fide_id),
        (at.BIRTH, (player.birth_date or "").replace("-", "/").ljust(_width(at.BIRTH))),
        (at.POINTS, _points(table.points_of(player))),
        (at.RANK, rank),
    ]
    line = "001"
    for place, value in fields:
        line = line.ljust(place.start) + str(value or "").rjust(_width(place))[: _width(place)]
    return line + "".join(_round(player.games.get(n)) for n in range(1, table.rounds + 1))


def _width(place: slice) -> int:
    return int(place.stop - place.start)


def _points(points: Fraction) -> str:
    return f"{points}.0" if points.denominator == 1 else say_points(points)


def _round(game: Game | None) -> str:
    if not game:
        return " " * at.ROUND_WIDTH
    colour = _COLOURS[game.colour] if game.colour else "-"
    result = (_RESULTS if game.rated else _UNRATED_RESULTS)[game.result]
    return f"  {game.opponent or '0000':>4} {colour} {result}"


def _team_lines(table: Crosstable) -> Iterator[str]:
    """Only for teams with a board order: a school's name alone makes no team event."""
    teams = defaultdict(list)
    for player in sorted(table.players, key=lambda player: player.board or 0):
        if player.team and player.board:
            teams[player.team].append(player)
    starts = {name: " ".join(f"{p.start:>4}" for p in members) for name, members in teams.items()}
    yield from (f"013 {name:<32.32}{starts[name]}" for name in teams)
    if not table.unplayed_matches:
        return
    # The later lines name teams by number, which only a 310 line gives them.
    numbers = {name: number for number, name in enumerate(teams, 1)}
    matches = matches_of(teams, table.unplayed_matches)
    for name, number in numbers.items():
        won = Fraction(sum(match.match_points or 0 for match in matches[name]))
        scored = total(match.scored for match in matches[name])
        points = f"{_points(won):>6} {_points(scored):>6}"
        yield f"310 {number:>3} {name:<32.32} {'':12} {points} {'':3}  {starts[name]}"
    unplayed = [
        (number, match)
        for name, number in numbers.items()
        for match in table.unplayed_matches.get(name, [])
    ]
    yield from _forfeit_lines(unplayed, numbers)
    yield from _bye_lines(unplayed, boards_in_a_match(table.players))


def _forfeit_lines(unplayed: _Unplayed, numbers: Mapping[str, int]) -> Iterator[str]:
    for team, match in unplayed:
        if team < (other := numbers.get(match.opponent or "", 0)):
            signs = "".join("+" if points else "-" for points in (match.scored, match.conceded))
            yield f"330 {signs} {match.round:>3} {team:>3} {other:>3}"


def _bye_lines(unplayed: _Unplayed, boards: int) -> Iterator[str]:
    """A 240 line has a full, half or zero bye. One of another worth is the odd team's."""
    letters = {(2 * worth, worth * boards): letter for letter, worth in at.TEAM_BYES.items()}
    odd_teams: dict[tuple[Fraction, Fraction], dict[int, int]] = defaultdict(dict)
    for team, match in (each for each in unplayed if not each[1].opponent):
        worth = Fraction(match.match_points or 0), match.scored
        if letter := letters.get(worth):
            yield f"240 {letter} {match.round:>3} {team:>4}"
        else:
            odd_teams[worth][match.round] = team
    for (won, scored), teams in odd_teams.items():
        by_round = " ".join(f"{teams.get(n, 0):03}" for n in range(1, max(teams) + 1))
        yield f"320 {_points(won):>4} {_points(scored):>4} {by_round}"
