from chalicelib.accounts import credentials, logins, profile, sign_in
from chalicelib.accounts.commands import AccountChanges, ExchangeLink, NewToken, RequestLink
from chalicelib.accounts.views import AccountView, NewTokenView, TokenView
from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post("/sign-in-links", Access.ANYONE, status=202)
def email_a_sign_in_link(ctx: Context, command: RequestLink) -> None:
    sign_in.request_link(ctx, command)


@api.create("/sign-ins", Access.ANYONE)
def exchange_a_link_for_a_token(ctx: Context, command: ExchangeLink) -> NewTokenView:
    return NewTokenView.of(sign_in.exchange_link(ctx, command))


@api.get("/me", Access.SIGNED_IN)
def show_my_account(ctx: Context) -> AccountView:
    return AccountView.of(profile.my_account(ctx))


@api.patch("/me", Access.SIGNED_IN)
def edit_my_account(ctx: Context, command: AccountChanges) -> AccountView:
    return AccountView.of(profile.edit_account(ctx, command))


@api.post("/me/email-links", Access.SIGNED_IN, status=202)
def add_an_email_address(ctx: Context, command: RequestLink) -> None:
    """For an account that has none. Exchange the emailed link while signed in as this account."""
    sign_in.add_email(ctx, command)


@api.delete("/me/logins/{site}", Access.SIGNED_IN)
def disconnect_a_chess_site(ctx: Context, site: str) -> None:
    logins.disconnect(ctx, site)


@api.delete("/me/sessions", Access.SIGNED_IN)
def sign_out_every_browser(ctx: Context) -> None:
    credentials.sign_out_everywhere(ctx)


@api.get("/me/tokens", Access.SIGNED_IN)
def list_my_tokens(ctx: Context) -> Listing[TokenView]:
    return Listing(items=[TokenView.showing(token) for token in credentials.list_tokens(ctx)])


@api.create("/me/tokens", Access.SIGNED_IN)
def create_token(ctx: Context, command: NewToken) -> NewTokenView:
    return NewTokenView.of(credentials.create_token(ctx, command))


@api.delete("/me/tokens/{token_id}", Access.SIGNED_IN)
def revoke_token(ctx: Context, token_id: str) -> None:
    credentials.revoke_token(ctx, token_id)
