"""Finding a player, their card, and following some with no account."""

from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid, Problem
from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.gateways.context import Context
from chalicelib.hall import following
from chalicelib.hall.following import MOST_FOLLOWED, NameSearch, PlayerKey, Whom
from chalicelib.hall.read_hall import open_hall
from chalicelib.pages import browser
from chalicelib.pages.door import Page, Pages, Redirect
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
    if not _as_query(query):
        if remembered := followed_path(ctx, request, tournament_id):
            return Redirect(remembered)
        hall = open_hall(ctx, tournament_id)  # not to be kept, since the cookie decided it
    else:
        hall = enter_hall(ctx, request, tournament_id)
    cards = following.cards_of(hall, query)
    return hall_page(
        "following", hall, hall.section(), whom=query, cards=cards, kept=_as_query(query)
    )


@pages.post(EVENT + "/following", Access.ANYONE, shown_by=None)
def follow_or_stop(
    ctx: Context, request: Request, tournament_id: str, query: Whom, command: FollowOrStop
) -> Redirect:
    whom = query if _as_query(query) else _remembered(ctx, request, tournament_id)
    if command.team:
        whom = whom.but(team=None if command.stop else command.team)
    if command.player:
        others = [key for key in whom.players if key != command.player]
        whom = whom.but(players=others if command.stop else [*others, command.player])
    if len(whom.players) > MOST_FOLLOWED:
        message = f"You can follow at most {MOST_FOLLOWED} players. Stop following one first."
        raise Invalid.at("player", "limit_reached", message)
    kept = _as_query(whom)
    cookie = browser.FOLLOWED.holding(ctx, kept and f"{tournament_id}?{kept}")
    return Redirect(f"/tournaments/{tournament_id}/following?{kept}".rstrip("?"), cookies=[cookie])


def followed_path(ctx: Context, request: Request, tournament_id: str) -> str | None:
    """The page of those whom this browser follows. None if it follows nobody here."""
    kept = _as_query(_remembered(ctx, request, tournament_id))
    return f"/tournaments/{tournament_id}/following?{kept}" if kept else None


def _as_query(whom: Whom) -> str:
    named = {"players": ",".join(whom.players), "team": whom.team}
    return urlencode({name: value for name, value in named.items() if value}, safe=",")


def _remembered(ctx: Context, request: Request, tournament_id: str) -> Whom:
    """Of one tournament at a time, so that cookies do not pile up over a season."""
    of, _, kept = (browser.FOLLOWED.read(ctx, request) or "").partition("?")
    with suppress(Problem):
        return decode(Whom, dict(parse_qsl(kept)) if of == tournament_id else {})
    return Whom()
