"""Games that are rated and belong to no round."""

from chalicelib.core.fields import Id
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.reports import extra_games
from chalicelib.reports.commands import NewExtraGame
from chalicelib.results.boards import Outcome, say_outcome
from chalicelib.tournaments.access import directed
from chalicelib.web.routes import Access

pages = Pages(__name__)

_GAMES = "/tournaments/{tournament_id}/extra-games"
_RESULTS = (Outcome.WHITE_WINS, Outcome.DRAW, Outcome.BLACK_WINS)


class ExtraGameForm(NewExtraGame):
    game_id: Id | None = None


@pages.get(_GAMES, Access.TD)
def extra_games_page(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    return Page(
        "reports/extra_games.html",
        tournament=tournament,
        games=extra_games.list_extra_games(ctx, tournament_id),
        players=extra_games.who_can_play(ctx, tournament_id),
        sections=extra_games.sections_taking_extra_games(tournament),
        results={each: say_outcome(each) for each in _RESULTS},
        game_id=new_id(),
    )


@pages.post(_GAMES, Access.TD, shown_by=extra_games_page)
def add_extra_game(ctx: Context, tournament_id: str, command: ExtraGameForm) -> Redirect:
    extra_games.add_extra_game(ctx, tournament_id, command, command.game_id)
    return Redirect(f"/tournaments/{tournament_id}/extra-games", "It will be in the report.")


@pages.post(_GAMES + "/{game_id}/remove", Access.TD, shown_by=extra_games_page)
def remove_extra_game(ctx: Context, tournament_id: str, game_id: str) -> Redirect:
    extra_games.remove_extra_game(ctx, tournament_id, game_id)
    return Redirect(f"/tournaments/{tournament_id}/extra-games", "The game is removed.")
