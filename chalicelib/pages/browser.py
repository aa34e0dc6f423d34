"""Cookies, and the checks that a form was really sent from one of our pages."""

import hmac
from datetime import timedelta
from urllib.parse import quote, unquote

from chalicelib.accounts.credentials import SESSION_LIFETIME
from chalicelib.core.errors import Forbidden
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context
from chalicelib.web.messages import Request


class Cookie:
    def __init__(self, name: str, lifetime: timedelta) -> None:
        self._name = f"clubknight-{name}"
        self._seconds = int(lifetime.total_seconds())

    def read(self, ctx: Context, request: Request) -> str | None:
        return unquote(request.cookie(self._full_name(ctx)) or "") or None

    def holding(self, ctx: Context, value: str | None) -> str:
        """A Set-Cookie header. None removes the cookie."""
        flags = "Path=/; HttpOnly; SameSite=Lax" + ("; Secure" if _is_https(ctx) else "")
        seconds = self._seconds if value else 0
        return f"{self._full_name(ctx)}={quote(value or '')}; Max-Age={seconds}; {flags}"

    def _full_name(self, ctx: Context) -> str:
        return f"__Host-{self._name}" if _is_https(ctx) else self._name


def _is_https(ctx: Context) -> bool:
    return ctx.url("").startswith("https:")


SESSION = Cookie("session", SESSION_LIFETIME)
VOLUNTEER = Cookie("volunteer", SESSION_LIFETIME)  # a link's token, a space, and their name
NOTICE = Cookie("notice", timedelta(minutes=1))
FOLLOWED = Cookie("followed", timedelta(days=60))


# Without its own copy of a page that a form led to, a browser cannot go Back to it.
KEPT_FOR_BACK = {"Cache-Control": "private, no-cache"}


def sign_in_path(request: Request) -> str:
    """Signing in through it leads back to this page."""
    here = request.address or "/"
    if here.startswith("/sign-in"):
        here = request.query.get("next", "/")
    return "/sign-in" if here == "/" else f"/sign-in?next={quote(here)}"


def csrf_token(ctx: Context, request: Request) -> str:
    if not ctx.actor:
        return ""
    return digest("csrf", SESSION.read(ctx, request) or VOLUNTEER.read(ctx, request) or "")


def check_origin(ctx: Context, request: Request) -> None:
    """Covers guests too, who have no cookie to tie a token to: signing in, for one."""
    site, origin = request.header("sec-fetch-site"), request.header("origin")
    ours = site in ("same-origin", "none") if site else origin in (None, ctx.url(""))
    if not ours:
        raise Forbidden("cross_site", "That form was sent from another site.")


def check_csrf_token(ctx: Context, request: Request, sent: object) -> None:
    if ctx.actor and not hmac.compare_digest(str(sent).encode(), csrf_token(ctx, request).encode()):
        raise FormExpired


class FormExpired(Forbidden):
    def __init__(self) -> None:
        super().__init__("form_expired", "This form had expired. Check it and send it again.")
