"""Whom a browser follows, as its cookie remembers."""

from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Problem
from chalicelib.gateways.context import Context
from chalicelib.hall.following import Whom
from chalicelib.pages import browser
from chalicelib.web.messages import Request


def followed_path(ctx: Context, request: Request, tournament_id: str) -> str | None:
    """The page of those whom this browser follows. None if it follows nobody here."""
    kept = as_query(whom_remembered(ctx, request, tournament_id))
    return f"/tournaments/{tournament_id}/following?{kept}" if kept else None


def as_query(whom: Whom) -> str:
    named = {"players": ",".join(whom.players), "team": whom.team}
    return urlencode({name: value for name, value in named.items() if value}, safe=",")


def whom_remembered(ctx: Context, request: Request, tournament_id: str) -> Whom:
    """Of one tournament at a time, so that cookies do not pile up over a season."""
    of, _, kept = (browser.FOLLOWED.read(ctx, request) or "").partition("?")
    with suppress(Problem):
        return decode(Whom, dict(parse_qsl(kept)) if of == tournament_id else {})
    return Whom()
