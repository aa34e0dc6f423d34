from infra.sandbox.stripe_stand_in import Refusal
from tests.support.person import field_errors, refusal

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def refuse_refunds(method, path):
    if method == "POST":
        raise Refusal("The card is closed.")


def test_a_double_click_refunds_once_and_the_player_keeps_the_seat(world, till):
    [ada] = till.paid(ADA)
    form = till.page(ada).follow("Refund")
    assert form.press("Refund to the card", {"amount": ""}).error_at("amount")
    for _ in range(2):
        done = form.press("Refund to the card", {"amount": "10", "reason": "Left early"})
        assert "A refund of $10.00 is requested" in done.text
    [_, letter] = world.mail_to("parent@example.com")
    assert "$10.00 is being refunded" in letter["text"]
    assert "Left early" in letter["text"]
    assert till.refunded_by_stripe() == [1000]
    assert till.entry(ada, "status", "amount_refunded", "owed") == ("registered", "10.00", "0.00")
    assert "just had another refund" in form.press("Refund to the card", {"amount": "7"}).text


def test_no_more_goes_back_than_that_entrys_part_of_the_order(till):
    ada, ben = till.paid(ADA, BEN)
    for amount in ("25.01", "0"):
        errors = field_errors(till.try_refund(ada, amount=amount))
        assert errors == {"amount": "Enter an amount from $0.01 to $25.00."}
    till.refund(ada, amount="5.50")
    assert till.refund(ada)["amount"] == "19.50"
    assert refusal(till.try_refund(ada)) == (409, "nothing_to_refund")
    assert till.refunded_by_stripe() == [550, 1950]
    assert till.entry(ben, "status", "amount_refunded") == ("registered", "0.00")


def test_refunding_one_payment_leaves_the_entry_that_another_paid_for(world, guest, till):
    ada = till.in_cash(ADA, "10.00", email="parent@example.com")
    till.director.post(f"{till.path(ada)}/payment-link")
    link = world.link_in_last_mail_to("parent@example.com", "my-entries")
    world.pay({"checkout_url": guest.open(link).press("Pay $15.00 by card").reply.location})
    cash, card = till.payments(ada)
    assert "payment_id" in field_errors(till.try_refund(ada))
    assert till.refund(ada, payment_id=cash["id"])["status"] == "succeeded"
    assert till.refunded_by_stripe() == []
    assert till.entry(ada, "status", "amount_paid") == ("registered", "25.00")
    assert (card["amount"], card["platform_fee"]) == ("15.00", "0.00")


def test_the_platform_fee_goes_back_only_with_a_whole_payment(world, till):
    till.refund(till.paid(ADA)[0])
    till.refund(till.paid(BEN)[0], amount="24.99")
    returned = ["refund_application_fee" in each for each in world.stripe.all("refund")]
    assert (returned, till.report()["platform_fees"]) == ([True, False], "0.50")


def test_a_refund_outlasts_stripe_being_down(world, till):
    [ada] = till.paid(ADA)
    with world.stripe_down():
        assert till.refund(ada)["status"] == "sending"
    assert refusal(till.try_refund(ada)) == (409, "nothing_to_refund")
    world.run_schedule()
    assert till.refunded_by_stripe() == [2500]


def test_a_refund_that_stripe_refuses_is_undone_and_can_be_made_again(world, till):
    [ada] = till.paid(ADA)
    with world.before_stripe_calls(refuse_refunds):
        till.refund(ada)
    assert till.entry(ada, "amount_refunded") == ("0.00",)
    assert till.subjects_to(till.director.email)[-1] == "Refund failed"
    assert till.subjects_to("parent@example.com") == ["Registered"]
    assert "Refund failed" in till.director.open(f"{till.event.path}/money").text
    till.refund(ada)
    assert till.refunded_by_stripe() == [2500]


def test_a_failed_refund_is_paid_back_by_check_once_and_then_never_to_the_card(world, till):
    ada, ben = till.paid(ADA, BEN)
    repayment = f"{till.event.path}/payments/{till.payments(ada)[0]['id']}/repayment"
    assert refusal(till.director.call("POST", repayment, {})) == (409, "no_failed_refund")
    with world.before_stripe_calls(refuse_refunds):
        till.refund(ada)
    stale = till.director.call("POST", repayment, {"expected_amount": "10.00"})
    assert refusal(stale) == (409, "edit_conflict")
    to_the_card = till.page(ada).follow("Refund")
    form = till.page(ada).follow("Paid back another way?")
    assert f"The refund was for {ADA}" in form.text
    assert BEN not in form.text
    for _ in range(2):
        done = form.press("Record $25.00 as paid back", {"method": "check", "note": "No. 1041"})
        assert "$25.00 is recorded as paid back by check" in done.text
    assert "$25.00 is recorded as paid back" in till.director.open(repayment).text
    assert "just had another refund" in to_the_card.press("Refund to the card").text
    assert refusal(till.try_refund(ada)) == (409, "nothing_to_refund")
    assert "Paid back $25.00 by check" in till.page(ada).text
    assert [till.entry(each, "amount_refunded") for each in (ada, ben)] == [("25.00",), ("0.00",)]
    report = till.report()
    assert (report["refunds"], report["net_cash"], till.tasks()) == ("25.00", "-25.00", [])
    till.director.post(f"{till.event.path}/cancellation", {"name": "Spring Open"})
    world.run_background()
    assert till.refunded_by_stripe() == [2500]  # Ben's


def test_cash_recorded_by_mistake_is_struck_out_but_a_card_is_not(till):
    ada, [ben] = till.in_cash(ADA), till.paid(BEN)
    page = till.page(ada).follow("Refund or correct").press("Strike out")
    assert "Struck out $25.00 by cash" in page.text
    assert (till.entry(ada, "owed"), till.report()["cash"]) == (("25.00",), "0.00")
    card = f"{till.path(ben)}/payments/{till.payments(ben)[0]['id']}"
    assert refusal(till.director.call("DELETE", card)) == (409, "cannot_strike_out")
