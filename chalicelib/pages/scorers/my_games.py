"""A player reports a game from their own page."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Pages, Redirect
from chalicelib.pages.my_entry.own_page import MINE, my_entry
from chalicelib.scorers.commands import ReportMyGame
from chalicelib.scorers.my_games import report_my_game
from chalicelib.web.guests import REPORTING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=REPORTING)


@pages.post(f"{MINE}/games", Access.TOKEN_HOLDER, shown_by=my_entry)
def report(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: ReportMyGame
) -> Redirect:
    token = request.query.get("token")
    game = report_my_game(ctx, tournament_id, entry_id, token, command)
    here = MINE.format(tournament_id=tournament_id, entry_id=entry_id)
    done = "Your result is in" if game.result else "Your report is saved"
    # It names the round, since it is still there when the page moves on to the next.
    return Redirect(f"{here}?token={token}", f"Thank you. {done} for round {game.round}.")
