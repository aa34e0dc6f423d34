"""Where each service is, and how we introduce ourselves to it."""

from collections.abc import Callable

from chalicelib.gateways.chess_sites.types import user_agent
from chalicelib.gateways.settings import RatingSettings
from chalicelib.ratings.models import Service


def address_of(service: Service, settings: RatingSettings) -> str:
    return {
        Service.USCHESS: f"{settings.uschess_url}/api/{settings.uschess_version}",
        Service.LICHESS: settings.lichess_url,
        Service.FIDE: settings.lichess_url,
        Service.CHESSCOM: settings.chesscom_url,
    }[service]


def headers_for(
    service: Service, settings: RatingSettings, contact: str, uschess_key: Callable[[], str]
) -> dict[str, str]:
    headers = {"User-Agent": user_agent(contact)}
    if service is Service.USCHESS and settings.uschess_version == "v2":
        headers["X-Api-Key"] = uschess_key()
    return headers
