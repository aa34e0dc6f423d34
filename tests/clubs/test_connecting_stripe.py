import time
from unittest import mock

import pytest

from chalicelib.gateways.stripe import client
from chalicelib.gateways.stripe.types import StripeUnavailable
from infra.sandbox.stripe_stand_in import SECRET_KEY
from tests.support.person import refusal
from tests.support.till import Till


@pytest.fixture
def new_club(world):
    return world.club(stripe=False)


def status(club):
    return club.owner.get(club.path)["stripe_status"]


def start(club, button="Connect Stripe"):
    sent_to = club.owner.open(f"{club.path}/settings").press(button).reply.location
    return sent_to.rpartition("/")[2]


def test_coming_back_from_stripe_does_not_mean_finished(world, new_club):
    account = start(new_club)
    assert "Not finished" in new_club.owner.open(f"{new_club.path}/stripe").text
    assert start(new_club, "Continue with Stripe") == account
    world.stripe.finish_onboarding(account)
    assert "Stripe is connected" in new_club.owner.open(f"{new_club.path}/stripe").text


def test_the_webhook_finishes_it_for_someone_who_never_comes_back(world, new_club):
    world.stripe.finish_onboarding(start(new_club))
    assert status(new_club) == "incomplete"
    world.stripe.deliver_events()
    assert status(new_club) == "active"


def test_a_fee_needs_stripe_but_a_free_option_does_not(new_club):
    event = new_club.tournament(fee="0")
    paid = {"description": "Entry", "amount": "5"}
    refused = new_club.owner.call("POST", f"{event.path}/payment-options", paid)
    assert refusal(refused) == (409, "stripe_not_connected")
    assert event.enter()["status"] == "registered"


@pytest.mark.parametrize("answer", [403, 404])
def test_a_club_that_disconnects_holds_no_more_seats(world, club, paid_event, answer):
    world.stripe.revoke(club.stripe_account, answer)
    world.stripe.deliver_events()
    assert status(club) == "not_connected"
    assert refusal(paid_event.try_enter()) == (409, "payments_unavailable")
    assert paid_event.taken() == 0


def test_a_disconnection_that_was_never_announced_is_found_by_the_next_payer(world, paid_event):
    world.stripe.revoke(paid_event.club.stripe_account)
    assert refusal(paid_event.try_enter()) == (409, "payments_unavailable")
    assert status(paid_event.club) == "not_connected"


def test_until_connect_is_set_up_an_admin_reads_stripes_own_cure(world, new_club):
    world.stripe.is_platform = False
    page = new_club.owner.open(f"{new_club.path}/settings").press("Connect Stripe")
    assert "You must sign up for Connect" in page.text
    world.stripe.is_platform = True
    assert start(new_club).startswith("acct_")


def test_creating_an_account_may_take_longer_than_other_calls(world, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.01)
    stripe = client.Stripe(SECRET_KEY, world.stripe.url)
    with world.before_stripe_calls(lambda *_: time.sleep(0.1)):
        assert stripe.create_account(
            name="A", email="a@b.example", country="US", idempotency_key="1"
        )


def test_a_second_try_finds_the_account_whose_reply_was_lost(world, new_club):
    def unheard(*arguments, create=client.Stripe.create_account, **asked):
        create(*arguments, **asked)
        raise StripeUnavailable

    with mock.patch.object(client.Stripe, "create_account", unheard):
        assert new_club.owner.call("POST", f"{new_club.path}/stripe/onboarding").status_code == 503
    assert [start(new_club)] == [each["id"] for each in world.stripe.all("v2.core.account")]


def test_an_admin_disconnects_can_still_refund_and_connects_another_account(world, paid_event):
    club, till = paid_event.club, Till(world, paid_event)
    [entry] = till.paid("Ada Alder")
    assert "Not connected" in club.owner.open(f"{club.path}/settings").press("Yes, disconnect").text
    till.refund(entry)
    assert till.refunded_by_stripe() == [2500]
    assert start(club) != club.stripe_account
