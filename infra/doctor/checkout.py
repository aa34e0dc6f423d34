"""A key that works is not enough: Stripe refuses a checkout until its account is ready."""

from chalicelib.clubs.connect import uses_own_account
from chalicelib.core.ids import new_id
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe.types import OWN_ACCOUNT, CheckoutRequest, RequestRefused
from chalicelib.health.findings import Amiss, WorthKnowing
from chalicelib.payments.checkout import SESSION_LIFETIME
from infra.doctor.visit import Visit


def checkout(visit: Visit) -> str:
    """Nobody learns its address, so it cannot be paid."""
    ctx = visit.ctx
    if not uses_own_account(ctx):
        raise WorthKnowing("Not checked: each club has a Stripe account of its own.")
    visit.check_may_ask(ctx.settings.stripe_url)
    request = CheckoutRequest(
        account=OWN_ACCOUNT,
        idempotency_key=new_id(),
        order_id=new_id(),
        email="",
        lines=[("Clubknight doctor", Money(minor=500, currency=Currency.USD))],
        platform_fee=Money(minor=0, currency=Currency.USD),
        return_url=ctx.url("/"),
        expires_at=ctx.now() + SESSION_LIFETIME,
    )
    try:
        session = ctx.stripe.create_session(request)
    except RequestRefused as refusal:
        raise Amiss(
            f"Nobody can pay. Stripe said: {refusal.reason}",
            "In Stripe's dashboard, give the account a name and finish what its home page asks.",
        ) from None
    ctx.stripe.expire_session(OWN_ACCOUNT, session.id)
    return "A payment page was opened, and closed unpaid."
