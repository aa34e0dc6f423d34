"""The deployment that replaces Stripe's test key with its live one."""

from chalicelib.gateways.context import Context
from chalicelib.payments import store
from infra.operate.backup import scan

WARNING = """This is a live Stripe key, and there is no way back to a test key. Within ten minutes:
  - payments made with test cards leave the books, and their players owe the fee again
  - any club that connected a Stripe account must connect again"""


def list_older_test_payments(ctx: Context) -> None:
    """The site strikes out those on its list, and release 0.1.0 kept no such list."""
    intents = [label.subject for label in scan(ctx) if label.kind == "CHARGE"]
    for payment in store.find_by_intents(ctx.table, intents):
        ctx.table.commit(store.point_to(payment))
