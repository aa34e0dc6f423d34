"""A player reports their own game, with their entry's token."""

from chalicelib.api.door import Api, held_token
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.registrations.self_service.my_entry import show_my_entry
from chalicelib.scorers import my_games
from chalicelib.scorers.commands import ReportMyGame
from chalicelib.scorers.views import MyGameView
from chalicelib.web.guests import REPORTING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__, allowance=REPORTING)

_MY_GAMES = "/tournaments/{tournament_id}/my-entries/{entry_id}/games"


@api.get(_MY_GAMES, Access.TOKEN_HOLDER)
def list_games_to_report(
    ctx: Context, request: Request, tournament_id: str, entry_id: str
) -> Listing[MyGameView]:
    """Empty unless the tournament has `players_report`."""
    mine = show_my_entry(ctx, tournament_id, entry_id, held_token(request))
    return Listing(items=my_games.games_to_report(ctx, mine))


@api.post(_MY_GAMES, Access.TOKEN_HOLDER)
def report_a_game(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: ReportMyGame
) -> MyGameView:
    """It counts when the opponent agrees, or a scorer accepts it."""
    return my_games.report_my_game(ctx, tournament_id, entry_id, held_token(request), command)
