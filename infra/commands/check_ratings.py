"""`clubknight check-ratings`: asks each real service a few things whose answers are well known."""

import os
from collections.abc import Callable
from contextlib import nullcontext
from datetime import UTC, datetime

from chalicelib.gateways.chess_sites.chesscom import ChessCom
from chalicelib.gateways.chess_sites.lichess import Lichess
from chalicelib.gateways.chess_sites.types import NoSuchPlayer, RatedPlayer, ServiceUnavailable
from chalicelib.gateways.chess_sites.uschess import UsChess
from chalicelib.gateways.chess_sites.web_api import WebApi
from chalicelib.gateways.settings import RatingSettings
from chalicelib.ratings.models import Service
from chalicelib.ratings.services import address_of, headers_for
from chalicelib.ratings.views import RatedPlayerView
from infra.commands.output import print_table
from infra.errors import CommandError

SECONDS = 15


def check_ratings(uscf_id: str, username: str, contact: str) -> None:
    """Everything else follows from the member: their name, their supplements, their FIDE id."""
    settings = RatingSettings.model_validate(dict(os.environ))
    key = os.environ.get("CLUBKNIGHT_USCHESS_API_KEY", "")

    def api(service: Service) -> WebApi:
        headers = headers_for(service, settings, contact, lambda: key)
        return WebApi(address_of(service, settings), headers, lambda: nullcontext(SECONDS))

    uschess = UsChess(api(Service.USCHESS), has_awards=settings.uschess_version == "v1")
    lichess, checks = Lichess(api(Service.LICHESS)), _Checks()
    if member := checks.run("US Chess member", lambda: uschess.member(uscf_id)):
        name, today = f"{member.given_name} {member.family_name}", datetime.now(UTC).date()
        checks.run("US Chess search", lambda: _among(uschess.search(name), member))
        checks.run(
            "US Chess supplement",
            lambda: member.but(ratings=uschess.ratings_published_by(uscf_id, today)),
        )
        fide_id = member.fide_id
        if fide_id and (listed := checks.run("FIDE player", lambda: lichess.fide_player(fide_id))):
            checks.run("FIDE search", lambda: _among(lichess.search_fide(name), listed))
    checks.run("Lichess user", lambda: lichess.user(username))
    checks.run("Chess.com player", lambda: ChessCom(api(Service.CHESSCOM)).player(username))
    print_table(["Check", "Result", "Answer"], checks.rows)
    if failures := sum(result == "FAILED" for _, result, _ in checks.rows):
        raise CommandError(f"{failures} of {len(checks.rows)} checks failed.")


class _Checks:
    def __init__(self) -> None:
        self.rows: list[tuple[str, str, str]] = []

    def run(self, label: str, ask: Callable[[], RatedPlayer]) -> RatedPlayer | None:
        try:
            found = ask()
        except NoSuchPlayer:
            self.rows.append((label, "FAILED", "no such player"))
        except ServiceUnavailable as error:
            self.rows.append((label, "FAILED", f"unavailable: {error}"))
        else:
            shown = RatedPlayerView.of(found)
            self.rows.append((label, "ok", f"{shown.title or ''} {shown.name} · {shown.summary}"))
            return found
        return None


def _among(found: list[RatedPlayer], wanted: RatedPlayer) -> RatedPlayer:
    if all(each.id != wanted.id for each in found):
        raise NoSuchPlayer
    return wanted
