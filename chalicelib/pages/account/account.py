"""Signing in and out, and a person's own settings."""

import re

from chalicelib.accounts import credentials, logins, profile, sign_in
from chalicelib.accounts.commands import LOCAL_PATH, AccountChanges, NewToken, RequestLink
from chalicelib.gateways.context import Context
from chalicelib.pages.browser import NOTICE, SESSION
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/sign-in", Access.ANYONE)
def sign_in_form(ctx: Context, request: Request) -> Page:
    sites = logins.sites_on_offer(ctx)
    return Page("account/sign_in.html", {"next": next_path_in(request)}, sites=sites)


def next_path_in(request: Request) -> str | None:
    back = request.query.get("next", "")
    return back if re.fullmatch(LOCAL_PATH, back) else None


@pages.post("/sign-in", Access.ANYONE, shown_by=sign_in_form)
def send_link(ctx: Context, command: RequestLink) -> Page:
    sign_in.request_link(ctx, command)
    return Page("account/link_sent.html", minutes=sign_in.LINK_MINUTES, **command.model_dump())


@pages.get("/sign-in/{secret}", Access.ANYONE)
def open_link(ctx: Context, secret: str) -> Page:
    return Page("account/open_link.html", link=sign_in.find_usable_link(ctx, secret))


@pages.post("/sign-in/{secret}", Access.ANYONE, shown_by=open_link)
def use_link(ctx: Context, secret: str) -> Redirect:
    signed_in = sign_in.sign_in(ctx, secret)
    cookie = SESSION.holding(ctx, signed_in.session_secret)
    return Redirect(signed_in.next_path or "/", cookies=[cookie])


@pages.get("/account", Access.SIGNED_IN)
def account(ctx: Context) -> Page:
    mine, sites = profile.my_account(ctx), logins.sites_on_offer(ctx)
    form = mine.but(email=mine.as_actor.contact_email)
    return Page("account/account.html", form, logins=mine.logins, sites=sites)


@pages.post("/account", Access.SIGNED_IN, shown_by=account)
def save_account(ctx: Context, command: AccountChanges) -> Redirect:
    profile.edit_account(ctx, command)
    return Redirect("/account", "Saved.")


@pages.post("/account/email", Access.SIGNED_IN, shown_by=account)
def add_email(ctx: Context, command: RequestLink) -> Redirect:
    sign_in.add_email(ctx, command.but(next="/account"))
    return Redirect("/account", "Open the link that we have emailed you, in this browser.")


@pages.post("/sign-out", Access.SIGNED_IN, shown_by=account)
def sign_out(ctx: Context, request: Request) -> Reply:
    credentials.sign_out(ctx, SESSION.read(ctx, request) or "")
    return _signed_out(ctx, "You are signed out.")


@pages.post("/sign-out-everywhere", Access.SIGNED_IN, shown_by=account)
def sign_out_everywhere(ctx: Context) -> Reply:
    credentials.sign_out_everywhere(ctx)
    return _signed_out(ctx, "You are signed out on every device.")


def _signed_out(ctx: Context, notice: str) -> Reply:
    """The entry forms that were kept for Back go too: they show the account's saved players."""
    cookies = [SESSION.holding(ctx, None), NOTICE.holding(ctx, notice)]
    headers = {"Location": "/", "Clear-Site-Data": '"cache"'}
    return Reply(status=303, headers=headers, cookies=cookies)


@pages.get("/account/tokens", Access.SIGNED_IN)
def tokens(ctx: Context) -> Page:
    return Page("account/tokens.html", tokens=credentials.list_tokens(ctx), secret=None)


@pages.post("/account/tokens", Access.SIGNED_IN, shown_by=tokens)
def create_token(ctx: Context, command: NewToken) -> Page:
    secret = credentials.create_token(ctx, command).secret
    return Page("account/tokens.html", tokens=credentials.list_tokens(ctx), secret=secret)


@pages.post("/account/tokens/{token_id}/revoke", Access.SIGNED_IN, shown_by=tokens)
def revoke_token(ctx: Context, token_id: str) -> Redirect:
    credentials.revoke_token(ctx, token_id)
    return Redirect("/account/tokens", "The token no longer works.")
