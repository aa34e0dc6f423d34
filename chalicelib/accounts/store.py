from datetime import timedelta
from typing import Literal

from chalicelib.accounts.models import Account, Credential, Login, LoginOwner, Mailbox, SignInLink
from chalicelib.core.ids import digest
from chalicelib.gateways.actions import Action, Delete, Key, remove, save
from chalicelib.gateways.table import Table

Kind = Literal["SESSION", "TOKEN"]
KINDS: tuple[Kind, ...] = ("SESSION", "TOKEN")


def _account_key(account_id: str) -> Key:
    return Key(f"ACCOUNT#{account_id}", "PROFILE")


def _mailbox_key(email: str) -> Key:
    return Key(f"MAILBOX#{digest(email)}", "MAILBOX")


def _login_key(login: Login) -> Key:
    return Key(f"LOGIN#{digest(login.site, login.subject)}", "LOGIN")


def _link_key(secret_hash: str) -> Key:
    return Key(f"SIGN-IN#{secret_hash}", "LINK")


def _credential_keys(kind: Kind, credential: Credential) -> list[Key]:
    """One copy to look up by its secret, and one to list under its account."""
    return [
        Key(f"{kind}#{credential.secret_hash}", kind),
        Key(f"ACCOUNT#{credential.account_id}", f"{kind}#{credential.id}"),
    ]


def find_account(table: Table, account_id: str) -> Account | None:
    return table.get(_account_key(account_id), Account)


def find_accounts(table: Table, account_ids: list[str]) -> list[Account]:
    return table.get_many(map(_account_key, account_ids), Account)


def save_account(account: Account) -> Action:
    return save(_account_key(account.id), account)


def remove_account(account: Account) -> list[Action]:
    """With every way of signing in to it."""
    ways_in = [*map(_login_key, account.logins.values())]
    ways_in += [_mailbox_key(account.email)] if account.email else []
    return [remove(_account_key(account.id), account), *map(Delete, ways_in)]


def find_mailbox(table: Table, email: str) -> Mailbox | None:
    return table.get(_mailbox_key(email), Mailbox)


def save_mailbox(mailbox: Mailbox) -> Action:
    # An address that never signed in is forgotten.
    purge_at = None if mailbox.account_id else mailbox.links_sent_at[-1] + timedelta(days=1)
    return save(_mailbox_key(mailbox.email), mailbox, purge_at=purge_at)


def find_login_owner(table: Table, login: Login) -> LoginOwner | None:
    return table.get(_login_key(login), LoginOwner)


def save_login_owner(login: Login, owner: LoginOwner) -> Action:
    return save(_login_key(login), owner)


def remove_login_owner(login: Login) -> Action:
    return Delete(_login_key(login))


def find_link(table: Table, secret: str) -> SignInLink | None:
    return table.get(_link_key(digest(secret)), SignInLink)


def save_link(link: SignInLink) -> Action:
    return save(_link_key(link.secret_hash), link, purge_at=link.expires_at)


def remove_link(link: SignInLink) -> Action:
    return remove(_link_key(link.secret_hash), link)


def find_credential(table: Table, kind: Kind, secret: str) -> Credential | None:
    return table.get(Key(f"{kind}#{digest(secret)}", kind), Credential)


def list_credentials(table: Table, kind: Kind, account_id: str) -> list[Credential]:
    return list(table.query(f"ACCOUNT#{account_id}", Credential, prefix=f"{kind}#"))


def save_credential(kind: Kind, credential: Credential) -> list[Action]:
    keys = _credential_keys(kind, credential)
    return [save(key, credential, purge_at=credential.expires_at) for key in keys]


def remove_credential(kind: Kind, credential: Credential) -> list[Action]:
    return [Delete(key) for key in _credential_keys(kind, credential)]
