"""Sessions for browsers and tokens for scripts. Neither is accepted in the other's place."""

from dataclasses import dataclass
from datetime import timedelta

from chalicelib.accounts import store
from chalicelib.accounts.commands import NewToken
from chalicelib.accounts.models import Credential
from chalicelib.core.errors import Forbidden, NotFound
from chalicelib.core.ids import digest, new_id, new_secret
from chalicelib.core.models import Actor
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context

SESSION_LIFETIME = timedelta(days=30)
TOKEN_PREFIX = "ck_"  # noqa: S105 (lets secret scanners, and us, recognise an API token)


@dataclass(frozen=True)
class Issued:
    credential: Credential
    secret: str
    actions: list[Action]


def issue_session(ctx: Context, account_id: str) -> Issued:
    secret = new_secret()
    session = _credential(ctx, account_id, secret).but(expires_at=ctx.now() + SESSION_LIFETIME)
    return Issued(session, secret, store.save_credential("SESSION", session))


def issue_token(ctx: Context, account_id: str, name: str) -> Issued:
    secret = TOKEN_PREFIX + new_secret()
    token = _credential(ctx, account_id, secret).but(name=name)
    return Issued(token, secret, store.save_credential("TOKEN", token))


def _credential(ctx: Context, account_id: str, secret: str) -> Credential:
    if (account := store.find_account(ctx.table, account_id)) and account.disabled:
        message = "This account has been disabled. Write to whoever runs this site."
        raise Forbidden("account_disabled", message)
    return Credential(
        id=new_id(), secret_hash=digest(secret), account_id=account_id, created_at=ctx.now()
    )


def identify(ctx: Context, kind: store.Kind, secret: str) -> Actor | None:
    credential = store.find_credential(ctx.table, kind, secret)
    if not credential or (credential.expires_at and credential.expires_at <= ctx.now()):
        return None
    account = store.find_account(ctx.table, credential.account_id)
    return account.as_actor if account and not account.disabled else None


def sign_out(ctx: Context, secret: str) -> None:
    if session := store.find_credential(ctx.table, "SESSION", secret):
        ctx.table.commit(*store.remove_credential("SESSION", session))


def sign_out_everywhere(ctx: Context) -> None:
    for session in store.list_credentials(ctx.table, "SESSION", ctx.require_actor().id):
        ctx.table.commit(*store.remove_credential("SESSION", session))


def create_token(ctx: Context, command: NewToken) -> Issued:
    token = issue_token(ctx, ctx.require_actor().id, command.name)
    ctx.table.commit(*token.actions)
    return token


def list_tokens(ctx: Context) -> list[Credential]:
    return store.list_credentials(ctx.table, "TOKEN", ctx.require_actor().id)


def revoke_token(ctx: Context, token_id: str) -> None:
    token = next((token for token in list_tokens(ctx) if token.id == token_id), None)
    if not token:
        raise NotFound("token")
    ctx.table.commit(*store.remove_credential("TOKEN", token))
