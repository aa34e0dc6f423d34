"""A TRF's teams: their players, the matches that were not played, and their stated totals."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from chalicelib.core.fields import tidy_line
from chalicelib.core.words import say_points
from chalicelib.results.crosstable import ZERO, Crosstable, TeamMatch, total
from chalicelib.results.files import trf_layout as at
from chalicelib.results.files import values
from chalicelib.results.files.checks import FileReading
from chalicelib.results.files.values import Damaged, quoted, reading
from chalicelib.results.team_matches import boards_in_a_match, matches_of
from chalicelib.tournaments.models import MOST_ROUNDS

_FORFEIT = re.compile(r"330 +([-+01WLZ]{2}) +([0-9]{1,3}) +([0-9]{1,3}) +([0-9]{1,3})\s*")

Unplayed = tuple[str, TeamMatch]  # with its team


class TrfTeams:
    def __init__(self, lines: list[str], starts: set[int]) -> None:
        """Where a file has both kinds of team line, the newer wins."""
        self.places: dict[int, tuple[str, int]] = {}  # each player's team and board
        self._names: dict[int | None, str] = {}  # by the team's number
        self._stated: dict[str, tuple[Fraction | None, Fraction | None]] = {}
        self._lines = lines
        code = "310" if any(line.startswith("310 ") for line in lines) else "013"
        for number, line in enumerate(lines, 1):
            if line.startswith(f"{code} "):
                with reading(f"Line {number}"):
                    self._add_team(line, f"Team on line {number}", starts)

    def _add_team(self, line: str, unnamed: str, starts: set[int]) -> None:
        name_at, members_from = at.TEAM_LINES[line[:3]]
        name = tidy_line(line[name_at]) or unnamed
        members = [values.read_whole(m, "a start number") for m in line[members_from:].split()]
        for board, start in enumerate(filter(None, members), 1):
            if start not in starts:
                raise Damaged(f"the team lists player {start}, who is not in the file.")
            self.places[start] = (name, board)
        if line.startswith("310"):
            self._names[values.read_whole(line[at.TEAM_NUMBER], "a team's number")] = name
            self._stated[name] = (
                values.read_points(line[at.MATCH_POINTS]),
                values.read_points(line[at.GAME_POINTS]),
            )

    def added_to(self, found: FileReading) -> FileReading:
        if not self._names:
            return found
        unplayed: dict[str, list[TeamMatch]] = {}
        boards = boards_in_a_match(found.table.players)
        for number, line in enumerate(self._lines, 1):
            with reading(f"Line {number}"):
                for team, match in self._unplayed(line.upper(), boards):
                    unplayed.setdefault(team, []).append(match)
        table = replace(found.table, unplayed_matches=unplayed)
        return replace(found, table=table, warnings=[*self._differences(table), *found.warnings])

    def _unplayed(self, line: str, boards: int) -> Iterator[Unplayed]:
        def bye(team: str, number: str | int, points: Fraction, won: int) -> Unplayed:
            match = TeamMatch(round=_round(number), scored=points, conceded=ZERO, match_points=won)
            return self._team(team), match

        code, *words = line.split() or [""]
        if code == "330":
            yield from self._forfeit(line, boards)
        elif code == "320" and words[2:]:  # the pairing bye: its worth, then each round's team
            won, points = (values.read_points(each) or ZERO for each in words[:2])
            teams = enumerate(words[2:], 1)
            yield from (bye(team, n, points, int(won)) for n, team in teams if team.strip("0"))
        elif code == "240" and words[2:] and (worth := at.TEAM_BYES.get(words[0])):
            yield from (bye(team, words[1], worth * boards, int(2 * worth)) for team in words[2:])

    def _forfeit(self, line: str, boards: int) -> Iterator[Unplayed]:
        if not (found := _FORFEIT.fullmatch(line)):
            raise Damaged(f"{quoted(line)} is not a result, a round and two teams.")
        teams = self._team(found[3]), self._team(found[4])
        wins = [sign in "+1W" for sign in found[1]]
        for side in (0, 1):
            yield (
                teams[side],
                TeamMatch(
                    round=_round(found[2]),
                    opponent=teams[1 - side],
                    scored=Fraction(boards * wins[side]),
                    conceded=Fraction(boards * wins[1 - side]),
                    match_points=2 * wins[side],
                ),
            )

    def _team(self, number: str) -> str:
        if name := self._names.get(values.read_whole(number, "a team's number")):
            return name
        raise Damaged(f"team {number} is not in the file.")

    def _differences(self, table: Crosstable) -> Iterator[str]:
        teams = {name: [p for p in table.players if p.team == name] for name in self._stated}
        for name, matches in matches_of(teams, table.unplayed_matches).items():
            won = Fraction(sum(match.match_points or 0 for match in matches))
            made = won, total(match.scored for match in matches)
            for kind, stated, ours in zip(("match", "game"), self._stated[name], made, strict=True):
                if stated is not None and stated != ours:
                    yield (
                        f"{name} is given {say_points(stated)} {kind} points, "
                        f"but its matches make {say_points(ours)}. The matches count."
                    )


def _round(text: str | int) -> int:
    number = values.read_whole(str(text), "a round") or 0
    if not 1 <= number <= MOST_ROUNDS:
        raise Damaged(f"there is no round {number}.")
    return number
