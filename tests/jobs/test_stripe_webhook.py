import json
import time

import pytest
from stripe import WebhookSignature

from infra.sandbox.lambda_host import deliver_webhook
from infra.sandbox.stripe_stand_in import WEBHOOK_SECRET
from tests.support.faults import intercepting

ADA = "Ada Tolbridge"


@pytest.fixture
def completed(world, paid_event):
    """The event of a payment that we have not yet heard of."""
    world.pay(paid_event.enter(ADA), webhook=False)
    return world.stripe.all("event")[-1]


def signature(payload, secret=WEBHOOK_SECRET, age=0):
    return WebhookSignature.generate_signature_header(payload, secret, int(time.time()) - age)


@pytest.mark.parametrize(
    "sign",
    [
        lambda payload: "",
        lambda payload: "t=now,v1",
        lambda payload: f"t={int(time.time())},v1=é",
        lambda payload: signature(payload, secret="whsec_guess"),
        lambda payload: signature(payload + " "),
        lambda payload: signature(payload, age=301),
    ],
    ids=["unsigned", "garbled", "not ASCII", "forged", "altered", "stale"],
)
def test_an_event_without_a_fresh_signature_changes_nothing(world, completed, sign):
    before, payload = world.stored(), json.dumps(completed)
    assert deliver_webhook(payload.encode(), sign(payload)) == 400
    assert world.stored() == before


@pytest.mark.parametrize(
    "change",
    [
        {"account": "acct_of_another_club"},
        {"account": None},
        {"livemode": True},
        {"type": "customer.created"},
        {"data": {"object": {"id": "cs_their_own_sale", "client_reference_id": "cart-17"}}},
        {"data": {"object": {"id": "cs_their_own_sale", "client_reference_id": None}}},
    ],
)
def test_a_strangers_event_is_accepted_and_changes_nothing(world, completed, change):
    before = world.stored()
    assert world.stripe.send(completed | change) == 200
    assert world.stored() == before


def test_an_event_is_only_a_prompt_to_ask_stripe(world, paid_event):
    unpaid = world.session_of(paid_event.enter(ADA))
    claim = {"type": "checkout.session.completed", "id": "evt_1", "object": "event"}
    lie = {"account": unpaid["account"], "data": {"object": unpaid | {"payment_status": "paid"}}}
    assert world.stripe.send(claim | lie | {"livemode": False}) == 200
    assert paid_event.statuses() == [(ADA, "pending_payment")]


def test_a_repeated_event_pays_and_confirms_once(world, paid_event, completed):
    assert [world.stripe.send(completed) for _ in range(3)] == [200] * 3
    assert [entry["amount_paid"] for entry in paid_event.entries()] == ["25.00"]
    assert len(world.mail_to("parent@example.com")) == 1


def test_a_repeated_event_does_not_undo_a_withdrawal(world, paid_event, completed):
    world.stripe.send(completed)
    paid_event.withdraw(paid_event.entries()[0])
    world.stripe.send(completed)
    assert (paid_event.statuses(), paid_event.taken()) == ([(ADA, "withdrawn")], 0)


def test_a_replaced_attempts_expiry_may_come_after_the_new_payment(world, paid_event):
    paid_event.enter(ADA)
    world.pay(paid_event.enter(ADA), webhook=False)
    expired, paid = world.stripe.all("event")[-2:]
    assert expired["type"] == "checkout.session.expired"
    assert (world.stripe.send(paid), world.stripe.send(expired)) == (200, 200)
    assert (paid_event.statuses(), paid_event.taken()) == ([(ADA, "registered")], 1)


def test_a_delivery_that_fails_is_not_acknowledged_and_the_next_completes_it(
    world, paid_event, completed
):
    with world.stripe_down():
        assert world.stripe.send(completed) == 503
    broken = {"Error": {"Code": "InternalServerError"}}
    with (
        intercepting(world.ctx, "dynamodb", "TransactWriteItems", lambda call: broken),
        pytest.raises(Exception, match="InternalServerError"),
    ):
        world.stripe.send(completed)
    assert world.stripe.send(completed) == 200
    assert paid_event.statuses() == [(ADA, "registered")]


def test_the_return_page_does_not_wait_for_the_webhook(world, paid_event):
    order = paid_event.enter(ADA)
    world.pay(order, webhook=False)
    assert paid_event.order(order)["status"] == "registered"
