"""The Stripe account that a club's entry fees go straight to: one that it connects, or, on a
site that a club runs for itself, the one that the secret key belongs to."""

from collections.abc import Iterator
from contextlib import contextmanager

from chalicelib.clubs import store
from chalicelib.clubs.commands import ConnectStripe
from chalicelib.clubs.manage import club_for, show_club
from chalicelib.clubs.models import Club, PaymentsUnavailable, Role, StripeStatus
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import digest
from chalicelib.core.telemetry import logger
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.stripe.types import OWN_ACCOUNT, AccessRevoked, KeyRefused, StripeRefusal


def uses_own_account(ctx: Context) -> bool:
    return ctx.parameters["stripe-mode"] == "own"


def as_merchant(ctx: Context, club: Club) -> Club:
    """The club with the account that it charges to. For reading: the mode is never stored."""
    if uses_own_account(ctx):
        return club.but(stripe_account=OWN_ACCOUNT, stripe_status=StripeStatus.ACTIVE)
    return _in_this_mode(ctx, club)


def _in_this_mode(ctx: Context, club: Club) -> Club:
    """An account of Stripe's test mode does not exist in its live mode."""
    return club if club.stripe_is_test in (None, ctx.is_in_test_mode) else club.disconnected()


def show_merchant(ctx: Context, club_id: str) -> Club:
    return as_merchant(ctx, show_club(ctx, club_id))


def stripe_accounts(ctx: Context) -> list[str]:
    own = [OWN_ACCOUNT] if uses_own_account(ctx) else []
    return own + store.list_stripe_accounts(ctx.table, ctx.now())


@rereading
def start_onboarding(ctx: Context, club_id: str, command: ConnectStripe) -> str:
    """The address of Stripe's own form. Someone who left it half done carries on there."""
    _require_admin_of_connected_account(ctx, club_id)
    with _giving_stripes_reason():
        club = _read_status(ctx, club_id)
        account = club.stripe_account or _create_account(ctx, club, command.country)
        return ctx.stripe.onboarding_url(account, ctx.url(f"/clubs/{club.id}/stripe"))


def _create_account(ctx: Context, club: Club, country: str) -> str:
    asked = {"name": club.name, "email": ctx.require_actor().require_email(), "country": country}
    # A second try finds the account that a slow first one made. With the hour, no failure sticks.
    occasion = [ctx.url(club.id), str(club.former_stripe_account), f"{ctx.now():%F %H}"]
    account = ctx.stripe.create_account(**asked, idempotency_key=digest(*occasion, *asked.values()))
    club = club.revised(
        stripe_account=account,
        stripe_status=StripeStatus.INCOMPLETE,
        stripe_is_test=ctx.is_in_test_mode,
    )
    ctx.table.commit(store.save_club(club), store.save_stripe_owner(account, club))
    return account


@rereading
def disconnect(ctx: Context, club_id: str) -> Club:
    """It takes no new card. Open checkouts still settle, and old payments can be refunded."""
    club = _require_admin_of_connected_account(ctx, club_id)
    if club.stripe_account:
        club = club.disconnected().revised()
        ctx.table.commit(store.save_club(club))
    return club


def _require_admin_of_connected_account(ctx: Context, club_id: str) -> Club:
    club = club_for(ctx, club_id, Role.ADMIN)
    if uses_own_account(ctx):
        raise Conflict("own_stripe_account", "This site already takes cards, into its own account.")
    return club


def check_connection(ctx: Context, club_id: str) -> Club:
    """Coming back from Stripe does not mean that the form was finished, so ask."""
    club_for(ctx, club_id, Role.ADMIN)
    with _giving_stripes_reason():
        return as_merchant(ctx, _read_status(ctx, club_id))


@contextmanager
def _giving_stripes_reason() -> Iterator[None]:
    try:
        yield
    except StripeRefusal as refusal:
        logger.error("A club cannot connect Stripe", reason=refusal.reason)
        message = f"Stripe said: “{refusal.reason}” Whoever runs this site has been told."
        raise Conflict("stripe_refused", message) from None


def cannot_charge(ctx: Context, stripe_account: str, refusal: StripeRefusal) -> Conflict:
    """What the payer is told. The operator gets an alarm, and the club's status is read again."""
    logger.error("Stripe refused a checkout", reason=refusal.reason)
    if not isinstance(refusal, KeyRefused):
        account_changed(ctx, stripe_account)
    return PaymentsUnavailable()


def account_changed(ctx: Context, stripe_account: str) -> None:
    if club_id := store.club_id_of_stripe_account(ctx.table, stripe_account):
        _read_status(ctx, club_id)


def account_gone(ctx: Context, stripe_account: str) -> None:
    """It is no longer read each day."""
    if club_id := store.club_id_of_stripe_account(ctx.table, stripe_account):
        _read_status(ctx, club_id)
        ctx.table.commit(store.stop_rereading(stripe_account, club_id))


@rereading
def _read_status(ctx: Context, club_id: str) -> Club:
    stored = store.get_club(ctx.table, club_id)
    club = _in_this_mode(ctx, stored)
    if not club.stripe_account:
        return club
    try:
        active = ctx.stripe.takes_cards(club.stripe_account)
        club = club.but(stripe_status=StripeStatus.ACTIVE if active else StripeStatus.INCOMPLETE)
    except AccessRevoked:
        club = club.disconnected()
    if club != stored:
        club = club.revised()
        ctx.table.commit(store.save_club(club))
    return club
