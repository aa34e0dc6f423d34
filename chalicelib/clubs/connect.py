"""The Stripe account that a club's entry fees go straight to: one that it connects, or, on a
site that a club runs for itself, the one that the secret key belongs to."""

from chalicelib.clubs import store
from chalicelib.clubs.commands import ConnectStripe
from chalicelib.clubs.manage import club_for, show_club
from chalicelib.clubs.models import Club, Role, StripeStatus
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.stripe.types import OWN_ACCOUNT, AccessRevoked


def uses_own_account(ctx: Context) -> bool:
    return ctx.parameters["stripe-mode"] == "own"


def as_merchant(ctx: Context, club: Club) -> Club:
    """The club with the account that it charges to. For reading: the mode is never stored."""
    if uses_own_account(ctx):
        return club.but(stripe_account=OWN_ACCOUNT, stripe_status=StripeStatus.ACTIVE)
    return club


def show_merchant(ctx: Context, club_id: str) -> Club:
    return as_merchant(ctx, show_club(ctx, club_id))


def stripe_accounts(ctx: Context) -> list[str]:
    own = [OWN_ACCOUNT] if uses_own_account(ctx) else []
    return own + store.list_stripe_accounts(ctx.table, ctx.now())


@rereading
def start_onboarding(ctx: Context, club_id: str, command: ConnectStripe) -> str:
    """The address of Stripe's own form. Someone who left it half done carries on there."""
    club = club_for(ctx, club_id, Role.ADMIN)
    if uses_own_account(ctx):
        raise Conflict("own_stripe_account", "This site already takes cards, into its own account.")
    account = club.stripe_account
    if not account:
        account = ctx.stripe.create_account(
            name=club.name,
            email=ctx.require_actor().require_email(),
            country=command.country,
            # A fixed key would replay a failure for a day. An account we never store stays empty.
            idempotency_key=new_id(),
        )
        club = club.revised(stripe_account=account, stripe_status=StripeStatus.INCOMPLETE)
        ctx.table.commit(store.save_club(club), store.save_stripe_owner(account, club))
    return ctx.stripe.onboarding_url(account, ctx.url(f"/clubs/{club.id}/stripe"))


def check_connection(ctx: Context, club_id: str) -> Club:
    """Coming back from Stripe does not mean that the form was finished, so ask."""
    club_for(ctx, club_id, Role.ADMIN)
    return as_merchant(ctx, _read_status(ctx, club_id))


def account_changed(ctx: Context, stripe_account: str) -> None:
    if club_id := store.club_id_of_stripe_account(ctx.table, stripe_account):
        _read_status(ctx, club_id)


@rereading
def _read_status(ctx: Context, club_id: str) -> Club:
    club = store.get_club(ctx.table, club_id)
    if not (account := club.stripe_account):
        return club
    try:
        active = ctx.stripe.takes_cards(account)
        status = StripeStatus.ACTIVE if active else StripeStatus.INCOMPLETE
    except AccessRevoked:
        account, status = None, StripeStatus.NOT_CONNECTED
    if status is not club.stripe_status:
        club = club.revised(stripe_account=account, stripe_status=status)
        ctx.table.commit(store.save_club(club))
    return club
