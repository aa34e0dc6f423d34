from datetime import UTC, datetime

import pytest

from tests.support.person import accepted, field_errors, refusal
from tests.support.till import Till

ADA = "Ada Tolbridge"
FORM = {"entries.0.name": ADA, "email": "parent@example.com"}
THREE_ROUNDS = {f"entries.0.rounds.r{number}": "true" for number in (1, 2, 3)}


@pytest.mark.parametrize(
    ("fee", "percent", "rounds", "paid", "discount"),
    [
        ("299.98", 30, {}, "209.99", "89.99"),
        ("12.25", 10, {}, "11.02", "1.23"),
        ("3.35", 15, THREE_ROUNDS, "8.54", "1.51"),
    ],
)
def test_a_discount_agrees_on_the_form_the_charge_the_badge_and_the_export(
    world, club, guest, fee, percent, rounds, paid, discount
):
    event = club.tournament(fee=fee, rounds=4, per_round=bool(rounds))
    till = Till(world, event)
    till.add_code(percent_off=percent)
    form = guest.open(f"/t/{event.id}").press("Apply", FORM | rounds | {"promo_code": "club"})
    session = world.pay({"checkout_url": form.press(f"Pay ${paid}").reply.location})
    assert session["amount_total"] == int(paid.replace(".", ""))
    assert session["payment_intent_data"]["application_fee_amount"] == ("150" if rounds else "50")
    listed = event.director.open(f"{event.path}/registrations")
    assert listed.html.select("td .badge")[-1].text == f"${paid}"
    assert f"Promo code CLUB, ${discount} off" in listed.follow(ADA).text
    [row] = till.sheet("entries.csv")
    last = [("Amount Paid", paid), ("Promo Code", "CLUB"), ("Discount", discount)]
    assert list(row.items())[-5:-2] == last


def test_a_chicago_early_price_ends_at_2359_there_even_after_the_form_is_saved(world, free_event):
    early = free_event.add_fee("20", "Early", available_until="2027-01-11T23:59")
    free_event.add_fee("30", "Late", available_from="2027-01-11T23:59")
    form = free_event.director.open(f"{free_event.path}/fees/{early['id']}")
    assert form.values("Save")["available_until"] == "2027-01-11T23:59"
    assert "Saved." in form.press("Save").text
    ends = datetime(2027, 1, 12, 5, 59, tzinfo=UTC)
    [saved, _] = free_event.director.get(free_event.path)["payment_options"]
    assert datetime.fromisoformat(saved["available_until"]) == ends
    world.wait(seconds=(ends - world.ctx.now()).total_seconds() - 10)
    assert free_event.enter()["total"] == "20.00"
    world.wait(seconds=10)
    assert free_event.enter()["total"] == "30.00"
    assert refusal(free_event.try_enter(payment_option_id=early["id"])) == (409, "price_changed")


@pytest.mark.parametrize(
    ("edited", "change", "total"),
    [("payment-options", {"amount": "30"}, "27.00"), ("promo-codes", {"amount_off": "5"}, "20.00")],
)
def test_an_edit_stops_the_open_payment_keeps_the_hold_and_asks_again(
    world, guest, paid_event, edited, change, total
):
    code = Till(world, paid_event).add_code(percent_off=10)
    order = accepted(paid_event.try_order([{"name": ADA}], promo_code="CLUB"))
    subject = code if edited == "promo-codes" else paid_event.option
    paid_event.director.patch(f"{paid_event.path}/{edited}/{subject['id']}", change)
    world.run_background()
    assert (world.session_of(order)["status"], paid_event.taken()) == ("expired", 1)
    path = f"/orders/{order['id']}?token={order['token']}"
    assert refusal(guest.call("POST", path.replace("?", "/checkout?"))) == (409, "price_changed")
    page = guest.open(path)
    assert f"from $22.50 to ${total}" in page.text
    world.pay({"checkout_url": page.press(f"Pay ${total}").reply.location})
    assert [entry["amount_paid"] for entry in paid_event.entries()] == [total]


def test_pay_at_the_venue_needs_no_stripe_and_is_owed_until_cash_is_marked(world):
    event = world.club(stripe=False).tournament()
    event.add_fee("30", "At the door", pay_at_venue=True)
    order, till = event.enter(ADA), Till(world, event)
    assert (order["status"], order["still_owed"]) == ("registered", "30.00")
    page = till.page(order["entries"][0])
    assert "Unpaid Owes $30.00" in page.text
    for _ in range(2):
        page.press("Record the payment", {"method": "check", "note": "No. 114"})
    [payment] = till.payments(order["entries"][0])
    assert (payment["amount"], payment["note"]) == ("30.00", "No. 114")
    assert (payment["platform_fee"], till.report()["outstanding"]) == ("0.00", "0.00")


def test_cash_stops_a_card_payment_unless_that_got_there_first(world, club):
    till = Till(world, club.tournament(fee="25.00"))
    slow, quick = till.event.enter(), till.event.enter()
    world.pay(quick, webhook=False)
    replies = [
        till.director.call("POST", f"{till.path(each['entries'][0])}/payments", {"amount": "25"})
        for each in (slow, quick)
    ]
    assert (replies[0].json["status"], world.session_of(slow)["status"]) == (
        "registered",
        "expired",
    )
    assert refusal(replies[1]) == (409, "already_paid")


@pytest.mark.parametrize(
    ("currency", "too_little", "least"),
    [("GBP", "0.29", "£0.30"), ("EUR", "0.49", "€0.50"), ("CHF", "0.49", "CHF 0.50")],
)
def test_each_currency_has_its_own_minimum(world, club, currency, too_little, least):
    event = club.tournament(currency=currency, fee=least[-4:])
    fee = {"description": "Tiny", "amount": too_little}
    refused = event.director.call("POST", f"{event.path}/payment-options", fee)
    assert field_errors(refused) == {"amount": f"Cards cannot be charged under {least}."}
    assert world.session_of(event.enter())["currency"] == currency.lower()
