"""A player reports their own game, through the signed link to their entry."""

from dataclasses import dataclass
from typing import Self

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.results.boards import Outcome, say_outcome
from chalicelib.results.crosstable import Colour
from chalicelib.scorers import weigh
from chalicelib.scorers.commands import MyOutcome, ReportMyGame
from chalicelib.scorers.hall_boards import HallBoard, boards_of, games_only, holder_of
from chalicelib.scorers.models import GivenResult
from chalicelib.scorers.score_board import OpenBoard, save_reports
from chalicelib.scorers.views import MyGameView

_BOTH = Actor(id="both-players", name="Both players")
_RESULTS = {
    Colour.WHITE: dict(zip(MyOutcome, map(Outcome, ("1-0", "1/2-1/2", "0-1")), strict=True)),
    Colour.BLACK: dict(zip(MyOutcome, map(Outcome, ("0-1", "1/2-1/2", "1-0")), strict=True)),
}


@dataclass(frozen=True)
class _MySide:
    opened: OpenBoard
    colour: Colour

    @classmethod
    def read(cls, ctx: Context, mine: MyEntry, found: HallBoard) -> Self:
        is_white = found.holder_of(found.board.white) == mine.entry.id
        return cls(OpenBoard.read(ctx, found), Colour.WHITE if is_white else Colour.BLACK)

    @property
    def view(self) -> MyGameView:
        opened, board = self.opened, self.opened.board
        said = {each.by_id: each.result for each in opened.reports.others}
        mine = said.pop(self.colour, None)
        return MyGameView(
            round=opened.round,
            board=board.number,
            pairing=opened.reports.pairing,
            colour=self.colour,
            opponent=opened.name_of(board.black if self.colour is Colour.WHITE else board.white),
            result=board.outcome,
            i_said=self._as_mine(mine),
            they_said=self._as_mine(next(iter(said.values()), None)),
        )

    def _as_mine(self, result: Outcome | None) -> MyOutcome | None:
        return next((mine for mine, its in _RESULTS[self.colour].items() if its is result), None)


def games_to_report(ctx: Context, mine: MyEntry) -> list[MyGameView]:
    """Their next game with no result, or both of a double round."""
    tournament = mine.tournament
    if not tournament.players_report or tournament.completed or tournament.cancelled:
        return []
    return [_MySide.read(ctx, mine, each).view for each in _still_to_end(_my_boards(ctx, mine))]


def _my_boards(ctx: Context, mine: MyEntry, also_in: int | None = None) -> list[HallBoard]:
    """Those with no result, and that of one more round."""
    return [
        board
        for in_play in games_only(ctx, mine.tournament)
        for line in in_play.results.table.players
        for number, game in sorted(line.games.items())
        if (game.is_pending or number == also_in)
        and holder_of(in_play, line, number) == mine.entry.id
        for board in boards_of(in_play, number)
        if line.start in (board.board.white.start, board.board.black.start)
    ]


def _still_to_end(boards: list[HallBoard]) -> list[HallBoard]:
    pending = [each for each in boards if each.is_pending]
    return pending[:1] if pending and pending[0].in_play.is_paired_at_once else pending


@rereading
def report_my_game(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: ReportMyGame
) -> MyGameView:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    if not mine.tournament.players_report:
        raise Conflict("reports_off", "Give your result to a scorer: it is not taken here.")
    side = _MySide.read(ctx, mine, _reported_board(_my_boards(ctx, mine, command.round), command))
    opened, result = side.opened, _RESULTS[side.colour][command.outcome]
    if not opened.is_pending:
        if opened.board.outcome is result:
            return side.view
        recorded = f"This game is recorded as {say_outcome(opened.board.outcome)}."
        raise Conflict("has_result", f"{recorded} If that is wrong, tell a scorer.")
    given = GivenResult(result=result, by=side.colour.title(), by_id=side.colour, at=ctx.now())
    reports = weigh.after_a_player(opened.reports, given, given.but(by=_BOTH.label, by_id=_BOTH.id))
    return _MySide(save_reports(ctx.acting_as(_BOTH), opened, reports), side.colour).view


def _reported_board(boards: list[HallBoard], command: ReportMyGame) -> HallBoard:
    found = next((each for each in boards if each.round == command.round), None)
    if command.pairing and not (found and weigh.pairing_of(found.board) == command.pairing):
        raise Conflict("pairings_changed", "Your pairing has changed. Check it, and report again.")
    if not found:
        raise NotFound("game")
    return found
