"""What is stored, as the commands that would store it again. Forms start from these."""

from chalicelib.core.words import say_points
from chalicelib.results.boards import boards_in, byes_in
from chalicelib.results.section_players import SectionPlayers
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.who_plays import who_plays

FormValues = dict[str, object]


def of_round(in_play: SectionInPlay, roll: SectionPlayers, number: int) -> FormValues:
    """A round that is not paired yet starts with the byes that players have asked for."""
    lines = in_play.results.table.players
    boards = boards_in(lines, number)
    byes: dict[int, str] = {line.start: result for line, result in byes_in(lines, number)}
    if not boards:
        byes = {**who_plays(in_play, number).byes, **byes}
    return {
        "boards": [
            {
                "white": roll.label(b.white.start),
                "black": roll.label(b.black.start),
                "result": b.outcome,
            }
            for b in boards
        ],
        "byes": [{"player": roll.label(start), "result": bye} for start, bye in byes.items()],
    }


def of_places(roll: SectionPlayers) -> FormValues:
    return {
        "players": [
            {
                "player": roll.label(start),
                "place": line.stated_rank,
                "points": None if line.stated_points is None else say_points(line.stated_points),
            }
            for start, line in roll.lines.items()
        ]
    }


def of_line_ups(roll: SectionPlayers) -> FormValues:
    def team_of(start: int) -> str:
        entry = roll.entries.get(start)
        return roll.lines[start].team or (entry and entry.player.team) or ""

    order = sorted(roll.lines.values(), key=lambda p: (team_of(p.start), not p.board, p.board))
    return {
        "players": [
            {"player": roll.label(line.start), "team": team_of(line.start), "board": line.board}
            for line in order
        ]
    }
