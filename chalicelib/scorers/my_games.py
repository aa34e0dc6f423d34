"""A player reports their own game, through the signed link to their entry."""

from dataclasses import dataclass
from typing import Self

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry
from chalicelib.results.boards import Outcome, say_outcome
from chalicelib.results.crosstable import Colour, Game, Participant
from chalicelib.results.section_results import SectionInPlay
from chalicelib.scorers import weigh
from chalicelib.scorers.commands import MyOutcome, ReportMyGame
from chalicelib.scorers.hall_boards import (
    HallBoard,
    boards_numbered,
    boards_of,
    games_of,
    holder_of,
)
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
    """Those with no result. Of a table that was paired at once, only the next."""
    tournament = mine.tournament
    if not tournament.players_report or tournament.completed or tournament.cancelled:
        return []
    in_play, entry_id = _my_section(ctx, mine), mine.entry.id
    rounds = sorted(n for n, (_, game) in _my_games(in_play, entry_id).items() if game.is_pending)
    due = rounds[:1] if in_play.is_paired_at_once else rounds
    boards = filter(None, (_my_board(in_play, entry_id, number) for number in due))
    return [_MySide.read(ctx, mine, each).view for each in boards]


def _my_section(ctx: Context, mine: MyEntry) -> SectionInPlay:
    section = mine.tournament.section_even_if_removed(mine.entry.section_id)
    return games_of(ctx, mine.tournament, section)


def _my_games(in_play: SectionInPlay, entry_id: str) -> dict[int, tuple[Participant, Game]]:
    """By round."""
    return {
        number: (line, game)
        for line in in_play.results.table.players
        if line.entry_id == entry_id or in_play.results.substitutions
        for number, game in line.games.items()
        if game.opponent and holder_of(in_play, line, number) == entry_id
    }


def _my_board(in_play: SectionInPlay, entry_id: str, number: int) -> HallBoard | None:
    if not (found := _my_games(in_play, entry_id).get(number)):
        return None
    line, game = found
    near = (
        boards_numbered(in_play, number, game.board) if game.board else boards_of(in_play, number)
    )
    return next((each for each in near if line in each.lines), None)


@rereading
def report_my_game(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: ReportMyGame
) -> MyGameView:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    if not mine.tournament.players_report:
        raise Conflict("reports_off", "Give your result to a scorer: it is not taken here.")
    side = _MySide.read(ctx, mine, _reported_board(ctx, mine, command))
    opened, result = side.opened, _RESULTS[side.colour][command.outcome]
    if not opened.is_pending:
        if opened.board.outcome is result:
            return side.view
        recorded = f"This game is recorded as {say_outcome(opened.board.outcome)}."
        raise Conflict("has_result", f"{recorded} If that is wrong, tell a scorer.")
    given = GivenResult(result=result, by=side.colour.title(), by_id=side.colour, at=ctx.now())
    reports = weigh.after_a_player(opened.reports, given, given.but(by=_BOTH.label, by_id=_BOTH.id))
    return _MySide(save_reports(ctx.acting_as(_BOTH), opened, reports), side.colour).view


def _reported_board(ctx: Context, mine: MyEntry, command: ReportMyGame) -> HallBoard:
    found = _my_board(_my_section(ctx, mine), mine.entry.id, command.round)
    if command.pairing and not (found and weigh.pairing_of(found.board) == command.pairing):
        raise Conflict("pairings_changed", "Your pairing has changed. Check it, and report again.")
    if not found:
        raise NotFound("game")
    return found
