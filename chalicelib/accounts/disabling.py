"""For the operator. No route leads here: AWS credentials are the permission."""

from chalicelib.accounts import store
from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context, rereading


@rereading
def set_disabled(ctx: Context, email: str, *, disabled: bool) -> None:
    """Its roles and subscriptions are kept. Its sessions and tokens end for good."""
    mailbox = store.find_mailbox(ctx.table, email)
    account_id = mailbox.account_id if mailbox else None
    if not account_id or not (account := store.find_account(ctx.table, account_id)):
        raise NotFound("account")
    ctx.table.commit(store.save_account(account.revised(disabled=disabled)))
    if disabled:
        kinds: list[store.Kind] = ["SESSION", "TOKEN"]
        for kind in kinds:
            for credential in store.list_credentials(ctx.table, kind, account.id):
                ctx.table.commit(*store.remove_credential(kind, credential))
