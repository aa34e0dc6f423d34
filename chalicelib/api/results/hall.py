"""What the hall follows. All but the pulse is for members only, while public viewing is off."""

from pydantic import Field

from chalicelib.api.door import Api
from chalicelib.core.models import Listing, Query
from chalicelib.gateways.context import Context
from chalicelib.hall import following, notices, results_views
from chalicelib.hall.following import NameSearch, Whom
from chalicelib.hall.notices import PinNotice
from chalicelib.hall.read_hall import read_pulse
from chalicelib.hall.views import NoticeView, PlayerCardView, PulseView
from chalicelib.prizes.categories.category_filter import InCategory
from chalicelib.results.boards import check_round
from chalicelib.rounds.show_round import round_for_directors
from chalicelib.standings.views import RoundView, StandingsView, StandingView
from chalicelib.web.caching import may_keep
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.hall import enter_hall
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access
from chalicelib.web.sharing import may_be_read_anywhere

api = Api(__name__, allowance=FOLLOWING)

_TOURNAMENT = "/tournaments/{tournament_id}"
_SECTION = _TOURNAMENT + "/sections/{section_id}"


class FromPiece(Query):
    cursor: int | None = Field(None, ge=1, le=999)


@api.get(_TOURNAMENT + "/pulse", Access.ANYONE)
def show_pulse(ctx: Context, request: Request, tournament_id: str) -> PulseView:
    """Poll this, with If-None-Match, to learn when to read the rest again."""
    pulse = read_pulse(ctx, tournament_id)
    is_shared = pulse.is_public and not ctx.actor
    may_keep(request, f"{pulse.edition}-{pulse.changes}", shared_for=1 if is_shared else None)
    return PulseView.showing(pulse)


@api.get(_TOURNAMENT + "/standings", Access.ANYONE)
def show_standings(
    ctx: Context, request: Request, tournament_id: str, query: InCategory
) -> StandingsView:
    """For members only, while public viewing is off."""
    may_be_read_anywhere(ctx, request)
    hall = enter_hall(ctx, request, tournament_id, exact=True)
    return results_views.show_standings(ctx, hall, query.category)


@api.get(_SECTION + "/standings", Access.ANYONE)
def list_standings(
    ctx: Context, request: Request, tournament_id: str, section_id: str, query: FromPiece
) -> Listing[StandingView]:
    """One section's, 100 players at a time."""
    may_be_read_anywhere(ctx, request)
    hall = enter_hall(ctx, request, tournament_id, exact=True)
    return results_views.page_of_standings(hall, section_id, query.cursor or 1)


@api.get(_SECTION + "/rounds/{round_number}", Access.ANYONE)
def show_round(
    ctx: Context, request: Request, tournament_id: str, section_id: str, round_number: int
) -> RoundView:
    """Once it is published. For members only, while public viewing is off."""
    check_round(round_number)
    if ctx.actor and (shown := round_for_directors(ctx, tournament_id, section_id, round_number)):
        return shown
    hall = enter_hall(ctx, request, tournament_id)
    return results_views.show_round(hall, section_id, round_number)


@api.get(_TOURNAMENT + "/cards", Access.ANYONE)
def find_cards(
    ctx: Context, request: Request, tournament_id: str, query: NameSearch
) -> Listing[PlayerCardView]:
    """The first 30 players whom a search finds, in any section."""
    hall = enter_hall(ctx, request, tournament_id)
    found = following.find_players(hall, query.q)
    return Listing(items=[PlayerCardView.of(hall, card) for card in found.cards])


@api.get(_TOURNAMENT + "/cards/{player_key}", Access.ANYONE)
def show_card(
    ctx: Context, request: Request, tournament_id: str, player_key: str
) -> PlayerCardView:
    """A player's board, games, score and place. Their key is their entry's id."""
    hall = enter_hall(ctx, request, tournament_id)
    return PlayerCardView.of(hall, hall.card(player_key))


@api.get(_TOURNAMENT + "/following", Access.ANYONE)
def list_followed(
    ctx: Context, request: Request, tournament_id: str, query: Whom
) -> Listing[PlayerCardView]:
    """The cards of some players, and of one team's."""
    hall = enter_hall(ctx, request, tournament_id)
    cards = following.cards_of(hall, query)
    return Listing(items=[PlayerCardView.of(hall, card) for card in cards])


@api.get(_TOURNAMENT + "/notice", Access.ANYONE)
def show_notice(ctx: Context, tournament_id: str) -> NoticeView:
    return NoticeView.showing(notices.show_notice(ctx, tournament_id))


@api.post(_TOURNAMENT + "/notice", Access.TD)
def pin_notice(ctx: Context, tournament_id: str, command: PinNotice) -> NoticeView:
    """Pins it to the public pages and the projector, in place of any other."""
    return NoticeView.showing(notices.pin_notice(ctx, tournament_id, command))
