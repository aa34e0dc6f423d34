import pytest

from chalicelib.gateways.parameters import Parameters
from infra.sandbox.stripe_stand_in import reversals
from infra.sandbox.stripe_stand_in.ledger import OWN_ACCOUNT
from tests.support.person import refusal
from tests.support.till import Till


@pytest.fixture
def club(world, monkeypatch):
    def read(parameters, name, usual=Parameters.__getitem__):
        return "own" if name == "stripe-mode" else usual(parameters, name)

    monkeypatch.setattr(Parameters, "__getitem__", read)
    return world.club(stripe=False)


def test_a_club_on_its_own_stack_charges_and_refunds_with_no_connect_and_no_fee(world, club):
    till = Till(world, club.tournament(fee="25.00"))
    [ada] = till.paid("Ada Tolbridge")
    [session] = world.stripe.all("checkout.session")
    assert (session["account"], till.entry(ada, "status")) == (OWN_ACCOUNT, ("registered",))
    till.refund(ada, amount="5")
    reversals.refund(world.stripe, {"payment_intent": till.intent, "amount": 100})
    world.run_schedule()
    assert (till.report()["platform_fees"], till.report()["net"]) == ("0.00", "19.00")


def test_it_has_nothing_to_connect(club):
    assert club.owner.get(club.path)["stripe_status"] == "active"
    assert "no platform fee" in club.owner.open(f"{club.path}/settings").text
    reply = club.owner.call("POST", f"{club.path}/stripe/onboarding")
    assert refusal(reply) == (409, "own_stripe_account")
