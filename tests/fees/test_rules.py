"""The sibling discount and the refund rule."""

import pytest

from tests.support.person import accepted


def test_siblings_get_their_discount_and_a_code_comes_off_what_is_left(club, guest):
    event = club.tournament(sections=["Open", "Top"], fee="20.00")
    top = event.sections["Top"]
    event.add_fee("40.00", section_id=top)
    rules = event.director.open(f"{event.path}/fees").follow("Sibling discount and refund rule")
    rules.press("Save", {"sibling_percent_off": "25"})
    event.director.post(f"{event.path}/promo-codes", {"code": "TEN", "percent_off": "10"})
    players = [{"name": "Ada Ash"}, {"name": "Ben Ash", "section_id": top}, {"name": "Ben Ash"}]
    order = accepted(event.try_order(players, promo_code="ten"))
    assert [each["price"] for each in order["entries"]] == ["13.50", "36.00", "18.00"]

    first = {"entries.0.name": "Cy Elm", "email": "elm@example.com"}
    form = guest.open(f"{event.path}/register?section={event.section_id}")
    form = form.press("Add another player", first).press("Continue", {"entries.1.name": "Di Elm"})
    assert "Sibling discount" in form.text
    assert guest.request("POST", form.path, data=form.values("Pay $35.00")).status_code == 303


def test_a_withdrawal_applies_the_refund_rule_until_its_end(world, club, guest):
    event = club.tournament(fee="25.00")
    terms = {"refund_fee": "10", "refunds_until": "2027-01-14T23:59"}
    event.director.patch(f"{event.path}/fee-rules", terms)
    lunch, gift = (
        event.director.post(f"{event.path}/add-ons", each)["id"]
        for each in ({"name": "Lunch", "amount": "8"}, {"name": "Gift", "donation": True})
    )
    said = "Withdraw by Jan 14 and your card is refunded, less $10."
    assert said in guest.open(f"{event.path}/register").text
    early = event.enter("Ada Ash", add_ons={lunch: {"quantity": 1}, gift: {"amount": "5"}})
    late = event.enter("Ben Birch", email="birch@example.com")
    world.pay(early)
    world.pay(late)
    page = guest.open(early["entries"][0]["url"]).follow("Withdraw")
    assert "$23.00 of the $38.00 paid goes back to your card" in page.text
    page.press("Withdraw from this tournament")
    world.run_background()
    assert any("$23.00 goes back" in each["text"] for each in world.mail_to("parent@example.com"))
    world.wait(days=4)
    event.as_player(late, "POST", "/withdraw")
    world.run_background()
    assert [each["amount_refunded"] for each in event.entries()] == ["23.00", "0.00"]
    back = event.director.post(f"{event.path}/entries/{early['entries'][0]['id']}/register", {})
    assert back["owed"] == "23.00"


def test_a_payer_keeps_the_rule_that_they_were_shown(world, club, guest):
    event = club.tournament(fee="25.00")
    rules = f"{event.path}/fee-rules"
    event.director.patch(rules, {"refund_fee": "5", "refunds_until": "2027-01-14T23:59"})
    early = event.enter("Ada Ash")
    event.director.patch(rules, {"refund_fee": "20", "refunds_until": "2027-01-15T23:59"})
    world.pay(early)  # she was on Stripe's page while it changed
    late = event.enter("Ben Birch", email="birch@example.com")
    world.pay(late)
    event.director.patch(rules, {"refunds": False})
    last = event.enter("Cy Elm", email="elm@example.com")
    world.pay(last)
    said = (
        "Withdraw by Jan 14 and your card is refunded, less $5. "
        "Withdraw by Jan 15 and your card is refunded, less $20."
    )
    assert said in guest.open(early["entries"][0]["url"]).text
    assert said in " ".join(world.mail_to("parent@example.com")[0]["text"].split())
    for order in (early, late, last):
        event.as_player(order, "POST", "/withdraw")
    world.run_background()
    assert [each["amount_refunded"] for each in event.entries()] == ["20.00", "5.00", "0.00"]


@pytest.mark.parametrize(
    ("until", "moved_to", "lasts_until"),
    [
        ("2027-03-11T23:59", "2027-03-20", "Mar 18"),  # across the change to summer time
        ("2027-03-11T23:59", "2027-03-06", "Mar 11"),
        (None, "2027-03-20", "Mar 19"),
    ],
)
def test_a_promised_end_is_put_off_with_the_event_but_never_brought_forward(
    world, club, guest, until, moved_to, lasts_until
):
    event = club.tournament(fee="25.00", starts_on="2027-03-13")
    event.director.patch(f"{event.path}/fee-rules", {"refund_fee": "5", "refunds_until": until})
    world.pay(order := event.enter("Ada Ash"))
    event.director.patch(f"{event.path}/fee-rules", {"refunds": False})
    event.director.patch(event.path, {"starts_on": moved_to})
    assert f"Withdraw by {lasts_until} and" in guest.open(order["entries"][0]["url"]).text


def test_a_copy_has_the_rules_and_the_refunds_end_moves_with_it(free_event):
    rules = {"sibling_amount_off": "5", "refunds_until": "2027-03-11T23:59"}
    free_event.director.patch(f"{free_event.path}/fee-rules", rules)
    copy = free_event.director.post(f"{free_event.path}/copies", {"starts_on": "2027-04-10"})
    assert copy["fee_rules"]["sibling_amount_off"] == "5.00"
    assert copy["fee_rules"]["refunds_until"] == "2027-04-08T23:59:00-05:00"
