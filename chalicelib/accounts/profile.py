from chalicelib.accounts import store
from chalicelib.accounts.commands import AccountChanges
from chalicelib.accounts.models import Account
from chalicelib.core.errors import NotSignedIn
from chalicelib.gateways.context import Context, rereading


def my_account(ctx: Context) -> Account:
    account = store.find_account(ctx.table, ctx.require_actor().id)
    if not account:
        raise NotSignedIn
    return account


@rereading
def edit_account(ctx: Context, command: AccountChanges) -> Account:
    account = my_account(ctx)
    account.check_version(command.version)
    account = account.revised(**command.changed())
    ctx.table.commit(store.save_account(account))
    return account
