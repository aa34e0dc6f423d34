"""Signing in with Lichess or Chess.com, and connecting them to an account."""

from contextlib import suppress
from datetime import timedelta

from pydantic import ValidationError

from chalicelib.accounts import logins
from chalicelib.accounts.commands import SiteReply
from chalicelib.gateways.context import Context
from chalicelib.pages.account.account import account, next_path_in
from chalicelib.pages.browser import SESSION, Cookie
from chalicelib.pages.door import Pages, Redirect
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

TRIP = Cookie("trip", timedelta(minutes=15))


@pages.get("/sign-in/with/{site}", Access.ANYONE)
def sign_in_with(ctx: Context, site: str, request: Request) -> Redirect:
    return _away(ctx, *logins.set_out(ctx, site, next_path=next_path_in(request)))


@pages.get("/account/logins/{site}/connect", Access.SIGNED_IN)
def connect(ctx: Context, site: str) -> Redirect:
    return _away(ctx, *logins.set_out(ctx, site, account_id=ctx.require_actor().id))


def _away(ctx: Context, address: str, trip: logins.Trip) -> Redirect:
    return Redirect(address, cookies=[TRIP.holding(ctx, trip.model_dump_json())])


@pages.get("/sign-in/with/{site}/return", Access.ANYONE)
def come_back(ctx: Context, site: str, request: Request, query: SiteReply) -> Redirect:
    trip, ended = None, TRIP.holding(ctx, None)
    with suppress(ValidationError):
        trip = logins.Trip.model_validate_json(TRIP.read(ctx, request) or "")
    login = logins.come_back(ctx, trip, site, query)
    if trip and trip.account_id:
        logins.connect(ctx, trip, login)
        return Redirect("/account", f"You can now sign in with {login.site.label}.", [ended])
    session = SESSION.holding(ctx, logins.sign_in_with(ctx, login))
    return Redirect((trip and trip.next_path) or "/", cookies=[ended, session])


@pages.post("/account/logins/{site}/remove", Access.SIGNED_IN, shown_by=account)
def disconnect(ctx: Context, site: str) -> Redirect:
    logins.disconnect(ctx, site)
    return Redirect("/account", "Disconnected.")
