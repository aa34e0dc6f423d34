"""One board's result. Other scorers may be waiting, so it reads only the entries on its board."""

from dataclasses import dataclass, replace
from typing import Self

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfBoard
from chalicelib.results.boards import Board, Outcome, check_round, say_outcome
from chalicelib.results.crosstable import Participant
from chalicelib.results.history import recording
from chalicelib.results.section_results import SectionInPlay, refuse_if_completed, saving
from chalicelib.scorers import store, weigh
from chalicelib.scorers.commands import ScoreBoard
from chalicelib.scorers.hall_boards import HallBoard, boards_numbered, games_of, with_entries_of
from chalicelib.scorers.models import BoardAddress, BoardReports, GivenResult
from chalicelib.scorers.turns import in_turn
from chalicelib.tournaments.access import staffed
from chalicelib.tournaments.admission import Cancelled


@dataclass(frozen=True)
class OpenBoard(HallBoard):
    """With who gave its result, ready to be changed."""

    reports: BoardReports

    @classmethod
    def read(cls, ctx: Context, found: HallBoard) -> Self:
        [in_play] = with_entries_of(ctx, [found.in_play], [found])
        stored = store.get_reports(ctx.table, in_play.tournament.id, found.address)
        return cls(in_play, found.round, found.board, weigh.as_of(stored, found.board))


@rereading
def score_board(
    ctx: Context, tournament_id: str, at: BoardAddress, command: ScoreBoard
) -> OpenBoard:
    tournament, actor = staffed(ctx, tournament_id), ctx.require_actor()
    with in_turn(ctx, tournament.id):
        in_play = games_of(ctx, tournament, tournament.section(at.section_id))
        opened = OpenBoard.read(ctx, _find(in_play, at, command.pairing))
        given = GivenResult(result=command.result, by=actor.label, by_id=actor.id, at=ctx.now())
        return save_reports(ctx, opened, weigh.after_a_scorer(opened.reports, given, command))


def _find(in_play: SectionInPlay, at: BoardAddress, pairing: str | None) -> HallBoard:
    check_round(at.round)
    for found in boards_numbered(in_play, at.round, at.number):
        if pairing in (None, weigh.pairing_of(found.board)):
            return found
    if pairing:
        raise RePaired(at.number)
    raise NotFound("board")


class RePaired(Conflict):
    def __init__(self, number: int) -> None:
        message = (
            f"The pairing of board {number} has changed. Check who played, and enter it again."
        )
        super().__init__("pairings_changed", message)


def save_reports(ctx: Context, opened: OpenBoard, reports: BoardReports) -> OpenBoard:
    """And the crosstable, if they change the result."""
    in_play, before = opened.in_play, opened.reports
    if reports.but(taps=before.taps) == before:
        return opened
    if in_play.tournament.cancelled:
        raise Cancelled
    refuse_if_completed(in_play.book.progress)
    board = opened.board if reports.result == before.result else opened.board.ended(reports.result)
    after = replace(opened, board=board, reports=reports.revised())
    ctx.table.commit(
        *store.save_reports(in_play.tournament.id, after.reports), *_changing(ctx, opened, after)
    )
    return after


def _changing(ctx: Context, before: OpenBoard, after: OpenBoard) -> list[Action]:
    in_play, reports = after.in_play, after.reports
    where = {"round": after.round, "board": after.board.number}

    def said(result: Outcome | None) -> dict[str, int | str]:
        return {**where, "result": say_outcome(result)}

    if reports.result != before.reports.result:
        lines = _with_games(in_play, after.round, after.board)
        results = in_play.results.but(table=in_play.results.table.having(lines))
        return saving(ctx, in_play, results, OfBoard.SCORED().with_facts(**said(reports.result)))
    if not reports.result:  # players' own reports are no history until they count
        return []
    new = [each for each in reports.others if each not in before.reports.others]
    kind, result = (OfBoard.DISAGREED, new[0].result) if new else (OfBoard.KEPT, reports.result)
    what = kind(section=in_play.section.name).with_facts(**said(result))
    return recording(ctx, in_play.book.progress, what)


def _with_games(
    in_play: SectionInPlay, round_number: int, board: Board[Participant]
) -> list[Participant]:
    games = dict(zip((board.white.start, board.black.start), board.games, strict=True))
    return [
        replace(line, games=line.games | {round_number: games[line.start]}, stated_points=None)
        if line.start in games
        else line
        for line in in_play.results.table.players
    ]
