"""The switch from Stripe's test key to its live one, and keys that Stripe refuses."""

import pytest

from chalicelib.clubs.store import get_club, save_club
from chalicelib.payments.models import Payment
from chalicelib.payments.store import list_payments, point_to
from infra.deploy.stripe_changes import list_older_test_payments
from infra.sandbox.stripe_stand_in import reversals
from tests.support.live import refuse_real_money
from tests.support.person import refusal
from tests.support.till import Till


def connect(world, club):
    link = club.owner.post(f"{club.path}/stripe/onboarding")["url"]
    world.stripe.finish_onboarding(link.rpartition("/")[2])
    club.owner.post(f"{club.path}/stripe/check")


def test_a_club_connects_again_and_only_its_real_payments_count(world, club):
    event = club.tournament(fee="25.00")
    till = Till(world, event)
    [ada] = till.paid("Ada Alder")
    till.refund(ada, amount="5.00")
    with world.gone_live():
        assert "so connect again" in club.owner.open(f"{club.path}/settings").text
        assert refusal(event.try_enter()) == (409, "payments_unavailable")
        connect(world, club)
        [ben] = till.paid("Ben Birch")
        world.run_schedule()
        assert till.entry(ada, "status", "amount_paid") == ("registered", "0.00")
        assert "Struck out $25.00 by test card" in till.page(ada).text
        assert till.entry(ben, "amount_paid") == ("25.00",)
        assert [each.is_test for each in list_payments(world.ctx.table, event.id)] == [False]


def test_a_seat_that_was_held_in_test_mode_is_freed(world, paid_event):
    paid_event.enter()
    with world.gone_live():
        world.wait(minutes=31)
        world.run_schedule()
        assert paid_event.taken() == 0


def test_a_club_whose_mode_was_never_stored_learns_it_from_stripe(world, club):
    stored = get_club(world.ctx.table, club.id)
    world.ctx.table.commit(save_club(stored.revised(stripe_is_test=None)))
    with world.gone_live():
        assert club.owner.post(f"{club.path}/stripe/check")["stripe_status"] == "not_connected"


@pytest.mark.parametrize(("session", "is_test"), [("cs_test_1", True), ("cs_live_1", False)])
def test_an_older_payments_mode_is_read_from_its_id(session, is_test):
    assert Payment.upgrade({"id": session, "format": 1})["is_test"] is is_test


def test_deploy_finds_the_test_payments_that_an_older_release_did_not_list(world, paid_event):
    Till(world, paid_event).paid("Ada Alder")
    [payment] = list_payments(world.ctx.table, paid_event.id)
    world.ctx.table.commit(point_to(payment.but(is_test=False)))
    with world.gone_live():
        world.run_schedule()
        assert list_payments(world.ctx.table, paid_event.id)
        list_older_test_payments(world.ctx)
        world.run_schedule()
        assert not list_payments(world.ctx.table, paid_event.id)


def test_a_missing_permission_is_no_disconnection_and_loses_no_refund(world, paid_event):
    till = Till(world, paid_event)
    [ada] = till.paid("Ada Alder")
    world.stripe.denied_paths = ["/v1/disputes", "/v2/"]
    reversals.refund(world.stripe, {"payment_intent": till.intent})
    assert world.stripe.send(world.stripe.all("event")[-1]) == 503
    club = paid_event.club
    assert refusal(club.owner.call("POST", f"{club.path}/stripe/check")) == (409, "stripe_refused")
    assert club.owner.get(club.path)["stripe_status"] == "active"
    world.stripe.denied_paths = []
    world.stripe.deliver_events()
    assert till.entry(ada, "amount_refunded") == ("25.00",)


def test_a_key_that_stays_refused_does_not_keep_a_seat_for_ever(world, paid_event):
    paid_event.enter()
    world.stripe.denied_paths = ["/v1/checkout"]
    world.wait(minutes=36)
    world.triggers.run_minutely()
    assert paid_event.taken() == 0
    assert "Check a payment" in world.mail_to(paid_event.director.email)[-1]["subject"]


@pytest.mark.parametrize(("case_type", "state"), [("resolution", "lost"), ("block", "won")])
def test_a_dispute_that_was_prevented_by_refunding_it_is_lost(world, paid_event, case_type, state):
    till = Till(world, paid_event)
    till.paid("Ada Alder")
    opened = reversals.dispute(world.stripe, till.intent)
    reversals.close_dispute(world.stripe, opened["id"], "prevented", case_type)
    world.stripe.deliver_events()
    [payment] = list_payments(world.ctx.table, paid_event.id)
    assert [dispute.state for dispute in payment.disputes] == [state]


def test_the_contract_tests_refuse_a_site_that_takes_real_money(world):
    refuse_real_money(world.ctx)
    with world.gone_live(), pytest.raises(pytest.exit.Exception, match="live Stripe key"):
        refuse_real_money(world.ctx)
