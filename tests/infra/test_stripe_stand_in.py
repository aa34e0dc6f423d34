"""The stand-in is only worth having if it refuses what Stripe would."""

import time

import pytest
import stripe

from infra.sandbox.stripe_stand_in import SECRET_KEY

LINE = {"quantity": 1, "price_data": {"currency": "usd", "unit_amount": 500}}
SESSION = {"mode": "payment", "line_items": [LINE]}


@pytest.fixture
def create(world, club):
    client = stripe.StripeClient(SECRET_KEY, base_addresses={"api": world.stripe.url})

    def create_session(params, **options):
        options = {"stripe_account": club.stripe_account, **options}
        return client.v1.checkout.sessions.create(SESSION | params, options)

    return create_session


@pytest.mark.parametrize(
    ("params", "complaint"),
    [
        ({"payment_method_types": ["card"]}, "unknown parameter: payment_method_types"),
        ({"line_items": [{"price_data": {"unit_amount": 500}}]}, "price_data.currency"),
        (
            {"line_items": [LINE | {"price_data": {"currency": "usd", "unit_amount": 49}}]},
            "minimum",
        ),
        ({"payment_intent_data": {"application_fee_amount": 0}}, "application_fee_amount"),
    ],
)
def test_it_refuses_a_bad_session(create, params, complaint):
    with pytest.raises(stripe.InvalidRequestError, match=complaint):
        create(params)


def test_a_session_must_last_thirty_minutes(create):
    with pytest.raises(stripe.InvalidRequestError, match="30 minutes"):
        create({"expires_at": int(time.time()) + 1799})


def test_a_key_replays_its_first_result_and_only_for_the_same_request(create):
    assert create({}, idempotency_key="k").id == create({}, idempotency_key="k").id
    with pytest.raises(stripe.IdempotencyError):
        create({"client_reference_id": "other"}, idempotency_key="k")
