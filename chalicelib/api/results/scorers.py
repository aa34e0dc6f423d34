"""While a round is played. A volunteer's token opens the routes that are for scorers."""

from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.scorers.commands import ScoreBoard
from chalicelib.scorers.models import BoardAddress
from chalicelib.scorers.score_board import score_board
from chalicelib.scorers.views import ScoredBoardView
from chalicelib.web.routes import Access

api = Api(__name__)

_TOURNAMENT = "/tournaments/{tournament_id}"
_BOARD = _TOURNAMENT + "/sections/{section_id}/rounds/{round_number}/boards/{number}"


@api.put(_BOARD, Access.TD)
def score_a_board(
    ctx: Context,
    tournament_id: str,
    section_id: str,
    round_number: int,
    number: int,
    command: ScoreBoard,
) -> ScoredBoardView:
    """Sets one board's result, whatever happens on the others meanwhile."""
    at = BoardAddress(section_id, round_number, number)
    scored = score_board(ctx, tournament_id, at, command)
    return ScoredBoardView.of(scored, scored.reports)
