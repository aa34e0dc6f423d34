"""A deployment that changes where the money goes: a live key, another account's, or the mode."""

from collections.abc import Iterator

from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import is_test_key
from chalicelib.payments import store
from infra.deploy.vault import Vault
from infra.deploy.webhook import Webhooks
from infra.operate.backup import scan

_LIVE = """This is a live Stripe key, and there is no way back to a test key. Within ten minutes:
  - payments made with test cards leave the books, and their players owe the fee again
  - any club that connected a Stripe account must connect again"""
_STRANGER = """The site's webhook is not in this key's account. If it is another Stripe account:
  - earlier payments can be refunded only in the old account's dashboard
  - any club that connected a Stripe account must connect again"""
_MODES = {
    "own": "From now on, every club's fees go to your own Stripe account.",
    "connect": "From now on, a club takes no card until it has connected a Stripe account.",
}


def goes_live(last_key: str, key: str) -> bool:
    return is_test_key(last_key) and not is_test_key(key)


def warnings(values: dict[str, str], vault: Vault, webhooks: Webhooks) -> Iterator[str]:
    key, mode = values["stripe-secret-key"], values["stripe-mode"]
    last_key = vault.get("stripe-secret-key") or key
    if goes_live(last_key, key):
        yield _LIVE
    elif key != last_key and webhooks.lacks_ours(vault):
        yield _STRANGER
    if vault.get("stripe-mode") not in (None, mode):
        yield _MODES[mode]


def list_older_test_payments(ctx: Context) -> None:
    """The site strikes out those on its list, and release 0.1.0 kept no such list."""
    intents = [label.subject for label in scan(ctx) if label.kind == "CHARGE"]
    for payment in store.find_by_intents(ctx.table, intents):
        ctx.table.commit(store.point_to(payment))
