"""A player's ratings at Lichess and Chess.com."""

from chalicelib.gateways.chess_sites.types import ServiceUnavailable
from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.ask_services import Asker
from chalicelib.ratings.pacing import Priority
from chalicelib.ratings.sources import Source
from chalicelib.ratings.views import OnlineCard

_PROFILES = {
    Source.CHESSCOM: "https://www.chess.com/member/",
    Source.LICHESS: "https://lichess.org/@/",
}


def cards_for(ctx: Context, player: PlayerDetails) -> list[OnlineCard]:
    usernames = {Source.CHESSCOM: player.chesscom_username, Source.LICHESS: player.lichess_username}
    return [_card(ctx, site, username) for site, username in usernames.items() if username]


def _card(ctx: Context, site: Source, username: str) -> OnlineCard:
    url = _PROFILES[site] + username
    card = OnlineCard(site=site, username=username, url=url, status="not_found", ratings={})
    try:
        found = Asker(ctx, Priority.FORM).player(site, username)
    except ServiceUnavailable:
        return card.but(status="unavailable")
    return card.but(status="found", ratings=found.ratings) if found else card
