"""Stripe should never take money for a session that it said had expired. Here it does."""

import pytest

from tests.support.world import session_id

ADA = "Ada Tolbridge"


@pytest.fixture
def lapsed(world, paid_event):
    order = paid_event.enter(ADA)
    world.wait(minutes=30)
    world.run_schedule()
    return order


def pay_anyway(world, order):
    world.stripe.save(world.stripe.find(session_id(order)), status="open")
    world.pay(order)
    world.run_background()


def test_it_buys_the_seat_if_that_is_still_free(world, paid_event, lapsed):
    pay_anyway(world, lapsed)
    assert (paid_event.statuses(), paid_event.taken()) == ([(ADA, "registered")], 1)
    assert world.stripe.all("refund") == []


def test_it_is_refunded_once_if_the_seat_has_gone(world, club, paid_event, lapsed):
    paid_event.add("Rex Rival")
    pay_anyway(world, lapsed)
    for event in world.stripe.all("event"):
        world.stripe.send(event)
    world.run_background()
    [refund] = world.stripe.all("refund")
    assert (refund["amount"], refund["refund_application_fee"]) == (2500, "true")
    assert paid_event.statuses() == [("Rex Rival", "registered")]
    assert paid_event.order(lapsed)["status"] == "refunded"
    told = [m["subject"] for m in world.mail_to("parent@example.com")]
    assert told == ["Payment with no seat: Spring Open", "Refund: Spring Open"]
    assert [m["subject"] for m in world.mail_to(club.owner.email)] == told[:1]


def test_nobody_pays_twice_for_one_entry(world, club):
    event = club.tournament(fee="25.00")
    first, second = event.enter(ADA), event.enter(ADA)
    world.pay(second)
    pay_anyway(world, first)
    assert [entry["amount_paid"] for entry in event.entries()] == ["25.00"]
    assert len(world.stripe.all("refund")) == 1
