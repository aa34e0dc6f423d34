"""Signing in with a chess site.

A login finds its account by the site's own id for the person, never by an email address: the sites
do not promise that theirs are confirmed. Such an address only fills in forms.
"""

import hmac
from contextlib import suppress
from typing import TYPE_CHECKING

from chalicelib.accounts import store
from chalicelib.accounts.commands import RequestLink, SiteReply
from chalicelib.accounts.credentials import issue_session
from chalicelib.accounts.models import Account, ChessSite, Login, LoginOwner
from chalicelib.accounts.profile import my_account
from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Forbidden, Invalid, NotFound
from chalicelib.core.ids import digest, new_id, new_secret
from chalicelib.core.models import Value
from chalicelib.core.telemetry import logger
from chalicelib.gateways.chess_sites.types import ServiceUnavailable
from chalicelib.gateways.context import Context, rereading

if TYPE_CHECKING:
    from chalicelib.gateways.chess_sites.oauth import ChessComSignIn, LichessSignIn


class Trip(Value):
    """What the browser keeps while it is away at the site."""

    site: ChessSite
    secret: str
    next_path: str | None = None
    account_id: str | None = None  # to connect the login to, instead of signing in

    @property
    def state(self) -> str:
        return digest("state", self.secret)


def sites_on_offer(ctx: Context) -> list[ChessSite]:
    return [ChessSite.LICHESS, *([ChessSite.CHESSCOM] if ctx.settings.chesscom_client_id else [])]


def set_out(
    ctx: Context, site: str, *, next_path: str | None = None, account_id: str | None = None
) -> tuple[str, Trip]:
    """Where to send the browser, and what it must bring back."""
    if site not in sites_on_offer(ctx):
        raise NotFound("way to sign in")
    trip = Trip(
        site=ChessSite(site), secret=new_secret(), next_path=next_path, account_id=account_id
    )
    return _flow(ctx, trip).address(trip.state), trip


def come_back(ctx: Context, trip: Trip | None, site: str, reply: SiteReply) -> Login:
    """Who the site says they are, if this is the browser that set out."""
    if (
        not trip
        or trip.site != site
        or not hmac.compare_digest(digest(reply.state or ""), digest(trip.state))
    ):
        raise Forbidden(
            "sign_in_expired", "That sign-in took too long, or began in another browser."
        )
    if not reply.code:
        raise Forbidden("sign_in_declined", f"{trip.site.label} did not sign you in.")
    try:
        visitor = _flow(ctx, trip).visitor(reply.code)
    except ServiceUnavailable as error:
        logger.warning("Sign-in failed", site=trip.site, reason=str(error))
        raise Forbidden("sign_in_failed", f"We could not check with {trip.site.label}.") from None
    email = None
    with suppress(Invalid):
        email = decode(RequestLink, {"email": visitor.email}).email
    return Login(site=trip.site, subject=visitor.subject, username=visitor.username, email=email)


def _flow(ctx: Context, trip: Trip) -> "LichessSignIn | ChessComSignIn":
    # Imported here because few requests need it, and every cold start would pay.
    from chalicelib.gateways.chess_sites.oauth import ChessComSignIn, LichessSignIn

    settings, verifier = ctx.settings, digest("verifier", trip.secret)
    back = ctx.url(f"/sign-in/with/{trip.site}/return")
    if trip.site is ChessSite.LICHESS:
        return LichessSignIn(settings.lichess_url, "clubknight", back, verifier, settings.mail_from)
    secret = ctx.parameters["chesscom-client-secret"]
    return ChessComSignIn(
        settings.chesscom_sign_in_url,
        settings.chesscom_client_id,
        back,
        verifier,
        settings.mail_from,
        secret,
    )


@rereading
def sign_in_with(ctx: Context, login: Login) -> str:
    """The new session's secret. A login that is new gets an account of its own."""
    if account := _account_of(ctx, login):
        actions = [store.save_account(account.revised(logins=account.logins | {login.site: login}))]
    else:
        account = Account(id=new_id(), logins={login.site: login}, created_at=ctx.now())
        owner = LoginOwner(account_id=account.id)
        actions = [store.save_account(account), store.save_login_owner(login, owner)]
    session = issue_session(ctx, account.id)
    ctx.table.commit(*actions, *session.actions)
    return session.secret


def _account_of(ctx: Context, login: Login) -> Account | None:
    owner = store.find_login_owner(ctx.table, login)
    return store.find_account(ctx.table, owner.account_id) if owner else None


@rereading
def connect(ctx: Context, trip: Trip, login: Login) -> None:
    """It takes the login from an account that has no email address, since someone who first
    signed in with the site by mistake could otherwise never connect it."""
    account, other = my_account(ctx), _account_of(ctx, login)
    if account.id != trip.account_id or login.site in account.logins:
        raise Conflict("account_changed", "Your account changed meanwhile. Look at it again.")
    if other and other.email:
        raise Conflict("login_in_use", f"{login.username} already signs in to another account.")
    owner = store.find_login_owner(ctx.table, login)
    owner = owner.revised(account_id=account.id) if owner else LoginOwner(account_id=account.id)
    ctx.table.commit(
        store.save_account(account.revised(logins=account.logins | {login.site: login})),
        store.save_login_owner(login, owner),
        *([store.save_account(_without(other, login))] if other else []),
    )


@rereading
def disconnect(ctx: Context, site: str) -> None:
    account = my_account(ctx)
    login = next((each for each in account.logins.values() if each.site == site), None)
    if not login:
        raise NotFound("connected site")
    account = _without(account, login)
    if not (account.email or account.logins):
        raise Conflict(
            "last_login", "This is your only way to sign in. Add an email address first."
        )
    ctx.table.commit(store.save_account(account), store.remove_login_owner(login))


def _without(account: Account, gone: Login) -> Account:
    kept = {site: login for site, login in account.logins.items() if site is not gone.site}
    return account.revised(logins=kept)
