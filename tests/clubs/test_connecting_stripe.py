import pytest

from tests.support.person import refusal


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


def test_a_club_that_disconnects_holds_no_more_seats(world, club, paid_event):
    world.stripe.revoke(club.stripe_account)
    world.stripe.deliver_events()
    assert status(club) == "not_connected"
    assert refusal(paid_event.try_enter()) == (409, "payments_unavailable")
    assert paid_event.taken() == 0
