from dataclasses import replace
from datetime import timedelta

import pytest
import stripe

from chalicelib.clubs.connect import uses_own_account
from chalicelib.core.ids import new_id
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe.client import Stripe
from chalicelib.gateways.stripe.types import (
    OWN_ACCOUNT,
    AccessRevoked,
    CheckoutRequest,
    DisputeState,
    KeyRefused,
    RefundState,
    RequestRefused,
)
from tests.support.sandbox import eventually

BACK = "https://example.com/back"


def cents(minor):
    return Money(minor=minor, currency=Currency.USD)


@pytest.fixture
def gateway(services):
    return services.ctx.stripe


@pytest.fixture
def sdk(services):
    """For what the site never does, such as paying."""
    ctx = services.ctx
    addresses = {"api": ctx.settings.stripe_url}
    return stripe.StripeClient(ctx.parameters["stripe-secret-key"], base_addresses=addresses).v1


@pytest.fixture
def checkout(services):
    return CheckoutRequest(
        account=OWN_ACCOUNT,
        idempotency_key=new_id(),
        order_id=new_id(),
        email="payer@example.com",
        lines=[("Entry", cents(2500)), ("Entry", cents(1500))],
        platform_fee=cents(0),
        return_url=BACK,
        expires_at=services.ctx.now() + timedelta(minutes=35),
    )


@pytest.fixture
def club_account(services):
    return services.onboarded_account or pytest.skip("give ACCOUNT, a connected test account")


def pay(sdk, card="pm_card_visa", account=None, **more):
    """Checkout cannot be completed by API, so this makes the charge that it would."""
    by_card = {"payment_method": card, "allowed_payment_method_types": ["card"], "confirm": True}
    params = {"amount": 2500, "currency": "usd", **by_card, **more}
    return sdk.payment_intents.create(params, {"stripe_account": account}).id


def test_a_club_gets_one_account_however_often_it_asks_and_a_form_to_fill_in(services, gateway):
    if uses_own_account(services.ctx):
        pytest.skip("this site does not use Connect")
    gateway.try_connect()
    asked = {"name": "Contract Test", "email": "club@example.com", "country": "US"}
    account = gateway.create_account(**asked, idempotency_key=(key := new_id()))
    assert gateway.create_account(**asked, idempotency_key=key) == account
    assert gateway.onboarding_url(account, BACK).startswith("http")
    assert not gateway.takes_cards(account)


def test_a_checkout_opens_once_for_its_total_and_can_be_expired_twice(gateway, checkout):
    session = gateway.create_session(checkout)
    assert (session.state, session.amount, session.id[:8]) == ("open", cents(4000), "cs_test_")
    assert gateway.create_session(checkout).id == session.id
    assert gateway.read_session(OWN_ACCOUNT, session.id).url == session.url
    assert [gateway.expire_session(OWN_ACCOUNT, session.id).state for _ in "12"] == ["expired"] * 2


def test_a_checkout_that_is_too_brief_or_too_small_is_refused_for_good(gateway, checkout):
    brief = {"expires_at": checkout.expires_at - timedelta(minutes=10)}
    for change in (brief, {"lines": [("Entry", cents(10))]}):
        with pytest.raises(RequestRefused):
            gateway.create_session(replace(checkout, idempotency_key=new_id(), **change))


def test_a_clubs_checkout_is_in_its_own_account_alone(gateway, checkout, club_account):
    assert gateway.takes_cards(club_account)
    session = gateway.create_session(
        replace(checkout, account=club_account, platform_fee=cents(50))
    )
    with pytest.raises(AccessRevoked):
        gateway.read_session(OWN_ACCOUNT, session.id)
    assert gateway.expire_session(club_account, session.id).state == "expired"


def test_a_strange_account_is_gone_and_a_wrong_key_is_not(services, gateway):
    with pytest.raises(AccessRevoked):
        gateway.reversals_since("acct_1NobodyAtAll0000", services.ctx.now())
    gateway.try_permissions()
    with pytest.raises(KeyRefused):
        Stripe("sk_test_wrong", services.ctx.settings.stripe_url).try_permissions()


def test_a_refund_is_made_once_carries_our_id_and_cannot_exceed_what_is_left(gateway, sdk):
    intent, key = pay(sdk), new_id()
    made, again = (
        gateway.refund(OWN_ACCOUNT, intent, cents(1000), with_fee=False, key=key) for _ in "12"
    )
    assert (made.id, made.our_id, made.state) == (again.id, key, RefundState.SUCCEEDED)
    with pytest.raises(RequestRefused):
        gateway.refund(OWN_ACCOUNT, intent, cents(2000), with_fee=False, key=new_id())
    assert gateway.reversals_of(OWN_ACCOUNT, intent).refunds == [made]
    assert cents(0) < eventually(lambda: gateway.fee_on(OWN_ACCOUNT, intent)) < cents(250)


@pytest.mark.parametrize(("with_fee", "returned"), [(True, 50), (False, 0)])
def test_the_platforms_fee_comes_back_only_when_asked(
    gateway, sdk, club_account, with_fee, returned
):
    def fees():
        return sdk.application_fees.list({"limit": 1}).data

    earlier = fees()
    intent = pay(sdk, account=club_account, application_fee_amount=50)
    eventually(lambda: fees() != earlier)
    gateway.refund(club_account, intent, cents(2500), with_fee=with_fee, key=new_id())
    assert eventually(lambda: fees()[0].amount_refunded == returned)


def test_a_disputed_payment_cannot_be_refunded_and_is_lost_once_accepted(gateway, sdk):
    intent = pay(sdk, "pm_card_createDispute")

    def disputes():
        return gateway.reversals_of(OWN_ACCOUNT, intent).disputes

    [dispute] = eventually(disputes)
    assert (dispute.state, dispute.amount) == (DisputeState.OPEN, cents(2500))
    with pytest.raises(RequestRefused):
        gateway.refund(OWN_ACCOUNT, intent, cents(2500), with_fee=False, key=new_id())
    sdk.disputes.close(dispute.id)
    assert eventually(lambda: disputes()[0].state is DisputeState.LOST)
