"""After a move, a refund, a deletion or a cancellation, every page and letter is still true."""

import pytest

from chalicelib.accounts.credentials import identify
from chalicelib.ratings.check_ids import Vetting
from chalicelib.treasury.cancellation import cancel_tournament
from chalicelib.treasury.commands import CancelTournament
from infra.sandbox.stripe_stand_in import reversals
from tests.support.person import accepted, refusal
from tests.support.till import Till

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def cancel(till):
    till.director.post(f"{till.event.path}/cancellation", {"name": "Spring Open"})


def own_page(world, entry, page=""):
    return world.guest().open(entry["url"].replace("?", f"{page}?"))


@pytest.fixture
def two_prices(world, club):
    """$40.50 for the Open, and $15 for the Reserve."""
    event = club.tournament(fee="40.50", sections=["Open", "Reserve"], self_withdrawal=True)
    event.cheap = event.add_fee("15.00", section_id=event.sections["Reserve"])
    return Till(world, event)


def test_a_refunded_difference_is_asked_for_again_on_moving_back(world, two_prices):
    till = two_prices
    [ada] = till.paid(ADA)
    order = {"entries": [ada]}
    till.event.as_player(order, "PATCH", "", {"section_id": till.event.sections["Reserve"]})
    till.refund(ada, amount="25.50")
    assert "refund the $15.00 left of what was paid" in own_page(world, ada, "/withdraw").text
    assert "The $15.00 left of what they paid is not refunded" in till.page(ada).text

    assert "$25.50 more" in own_page(world, ada, "/change").text
    back = {"section_id": till.event.sections["Open"], "expected_total": "25.50"}
    world.pay(till.event.as_player(order, "PATCH", "", back)["order"])
    world.run_background()
    letter = " ".join(world.mail_to("parent@example.com")[-1]["text"].replace(":", "").split())
    assert "This payment $25.50 Paid $66.00 Refunded $25.50" in letter
    assert "Paid $66.00 Refunded $25.50" in own_page(world, ada).text


def test_another_fee_is_set_against_what_the_club_has_kept(two_prices):
    till, event = two_prices, two_prices.event
    ada = till.in_cash(ADA, "40.50")
    till.director.patch(till.path(ada), {"payment_option_id": event.cheap["id"]})
    till.refund(ada, amount="25.50")
    assert till.entry(ada, "owed") == ("0.00",)
    till.director.patch(till.path(ada), {"payment_option_id": event.option["id"]})
    assert till.entry(ada, "owed") == ("25.50",)


def test_a_refund_is_only_requested_until_stripe_takes_it(world, till):
    [ada] = till.paid(ADA)
    world.run_background()
    accepted(till.try_refund(ada, amount="10"))
    assert till.entry(ada, "amount_refunded", "amount_refunding") == ("10.00", "10.00")
    assert till.report()["refunds_waiting"] == "10.00"
    world.run_background()
    assert till.entry(ada, "amount_refunded", "amount_refunding") == ("10.00", "0.00")

    reversals.fail_refund(world.stripe, world.stripe.all("refund")[0]["id"])
    world.stripe.deliver_events()
    world.run_background()
    assert till.subjects_to("parent@example.com") == ["Registered", "Refund", "Refund delayed"]


def test_the_money_tab_tells_a_refund_that_is_made_from_one_that_is_requested(till):
    [ada] = till.paid(ADA)
    till.refund(ada, amount="10")
    accepted(till.try_refund(ada, amount="4"))
    assert (
        "$10.00 refunded $4.00 refund requested"
        in till.director.open(f"{till.event.path}/money").text
    )


def test_a_lost_dispute_needs_no_answer_and_costs_stripes_fee(world, till):
    [ada] = till.paid(ADA)
    dispute = reversals.dispute(world.stripe, till.intent)
    world.stripe.deliver_events()
    assert till.tasks() == ["Answer 1 dispute in Stripe"]
    reversals.close_dispute(world.stripe, dispute["id"], "lost")
    world.stripe.deliver_events()
    world.run_background()
    assert till.tasks() == []
    assert "Taken back in a dispute $25.00" in till.page(ada).text
    assert till.report()["stripe_fees"] == "16.02"
    cancel(till)
    progress = till.director.get(f"{till.event.path}/cancellation")
    assert (progress["charged_back"], progress["not_refunded"]) == (1, 0)


def test_a_dispute_needs_attention_however_long_ago_the_tournament_was(world, till):
    till.paid(ADA)
    till.event.change(starts_on="2026-10-03")
    dispute = reversals.dispute(world.stripe, till.intent)
    world.stripe.deliver_events()
    assert till.tasks() == ["Answer 1 dispute in Stripe"]
    reversals.close_dispute(world.stripe, dispute["id"], "won")
    world.stripe.deliver_events()
    assert till.tasks() == []


def test_nobody_owes_pays_or_withdraws_once_it_is_cancelled(world, two_prices):
    till = two_prices
    order = till.event.enter(ADA)
    world.pay(order)
    ben = till.owing(BEN)
    cancel(till)
    desk = till.director.open(f"{till.event.path}/check-in").text
    assert ("$40.50" in desk, till.entry(ben, "owed")) == (False, ("0.00",))
    assert ("is canceled" in desk, "Add a walk-in" in desk) == (True, False)
    cash = till.director.call("POST", f"{till.path(ben)}/payments", {"amount": "40.50"})
    assert refusal(cash) == (409, "registration_closed")
    mine = own_page(world, order["entries"][0]).text
    assert (ADA in mine, "Withdraw" in mine) == (True, False)
    assert world.guest().open(order["url"]).html.h1.text == "This tournament is canceled"


def test_a_deleted_players_cash_can_still_be_handed_back(world, till):
    till.director.delete(till.path(till.in_cash(ADA)))
    cancel(till)
    assert till.tasks() == ["Return $25.00 to its players"]
    money = till.director.open(f"{till.event.path}/money")
    assert "$25.00 is refunded" in money.follow(ADA).press("Record the refund").text
    assert till.tasks() == []


def test_a_walk_in_owes_their_sections_fee_and_more_than_that_is_questioned(two_prices):
    till, event = two_prices, two_prices.event
    form = till.director.open(f"{event.path}/add-player?walk_in=true")
    form.press("Add the player", {"name": ADA, "section_id": event.sections["Reserve"]})
    [ada] = event.entries()
    assert ada["owed"] == "15.00"
    asked = till.page(ada).press("Record the payment", {"amount": "150"})
    assert "They owe $15.00, and this is $135.00 more" in asked.error_at("amount")
    asked.press("Record the payment", {"allow_more": "true"})
    assert "Cash taken $150.00" in till.director.open(f"{event.path}/check-in").text


def test_an_entry_whose_look_up_outlasts_the_tournament_is_refused(world, club, monkeypatch):
    till, look_up = Till(world, club.tournament()), Vetting.of_order

    def cancelled_meanwhile(*arguments):
        cancel_tournament(director, till.event.id, CancelTournament(name="Spring Open"))
        return look_up(*arguments)

    director = world.ctx.acting_as(identify(world.ctx, "TOKEN", till.director.token))
    monkeypatch.setattr(Vetting, "of_order", cancelled_meanwhile)
    assert refusal(till.event.try_enter(ADA, uscf_id="98760011")) == (409, "registration_closed")


def test_nobody_is_told_that_they_are_registered_after_it_is_cancelled(world, club):
    till = Till(world, club.tournament())
    till.event.enter(ADA)
    cancel(till)
    world.run_background()
    world.run_schedule()
    assert till.subjects_to("parent@example.com") == ["Canceled"]


def test_a_dispute_leaves_alone_a_sibling_who_played_for_free(world, two_prices):
    till, reserve = two_prices, two_prices.event.sections["Reserve"]
    fee = f"{till.event.path}/payment-options/{till.event.cheap['id']}"
    till.director.patch(fee, {"amount": "0"})
    order = accepted(till.event.try_order([{"name": ADA}, {"name": BEN, "section_id": reserve}]))
    reversals.dispute(world.stripe, world.pay(order)["payment_intent"])
    world.stripe.deliver_events()
    assert [till.entry(each, "disputed") for each in order["entries"]] == [(True,), (False,)]
