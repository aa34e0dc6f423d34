"""Finding a player, their card, and following some with no account."""

from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.gateways.context import Context
from chalicelib.hall import following
from chalicelib.hall.following import MOST_FOLLOWED, NameSearch, PlayerKey, Whom
from chalicelib.hall.read_hall import open_hall
from chalicelib.pages import browser
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.standings.followed import as_query, followed_path, whom_remembered
from chalicelib.pages.standings.standings import hall_page
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.hall import enter_hall
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=FOLLOWING)

EVENT = "/tournaments/{tournament_id}"


class FollowOrStop(Command):
    player: PlayerKey | None = None
    team: Line | None = None
    stop: bool = False


@pages.get(EVENT + "/cards", Access.ANYONE)
def find_page(ctx: Context, request: Request, tournament_id: str, query: NameSearch) -> Page:
    hall = enter_hall(ctx, request, tournament_id)
    found = following.find_players(hall, query.q)
    return hall_page("find", hall, hall.section(), typed=query.q, found=found)


@pages.get(EVENT + "/cards/{player_key}", Access.ANYONE)
def card_page(ctx: Context, request: Request, tournament_id: str, player_key: str) -> Page:
    hall = enter_hall(ctx, request, tournament_id)
    card = hall.card(player_key)
    return hall_page("card", hall, hall.section_of(card), card=card)


@pages.get(EVENT + "/following", Access.ANYONE)
def following_page(
    ctx: Context, request: Request, tournament_id: str, query: Whom
) -> Page | Redirect:
    """Whom it shows is in its address, so that it can be passed on. A cookie leads back there."""
    if not as_query(query):
        if remembered := followed_path(ctx, request, tournament_id):
            return Redirect(remembered)
        hall = open_hall(ctx, tournament_id)  # not to be kept, since the cookie decided it
    else:
        hall = enter_hall(ctx, request, tournament_id)
    cards = following.cards_of(hall, query)
    return hall_page(
        "following", hall, hall.section(), whom=query, cards=cards, kept=as_query(query)
    )


@pages.post(EVENT + "/following", Access.ANYONE, shown_by=None)
def follow_or_stop(
    ctx: Context, request: Request, tournament_id: str, query: Whom, command: FollowOrStop
) -> Redirect:
    whom = query if as_query(query) else whom_remembered(ctx, request, tournament_id)
    if command.team:
        whom = whom.but(team=None if command.stop else command.team)
    if command.player:
        others = [key for key in whom.players if key != command.player]
        whom = whom.but(players=others if command.stop else [*others, command.player])
    if len(whom.players) > MOST_FOLLOWED:
        message = f"You can follow at most {MOST_FOLLOWED} players. Stop following one first."
        raise Invalid.at("player", "limit_reached", message)
    kept = as_query(whom)
    cookie = browser.FOLLOWED.holding(ctx, kept and f"{tournament_id}?{kept}")
    return Redirect(f"/tournaments/{tournament_id}/following?{kept}".rstrip("?"), cookies=[cookie])
