import pytest

from tests.support.person import field_errors, refusal


@pytest.mark.parametrize("typed", ["25.50", "25.5", "$25.50", " 25,50 ", 25.5])
def test_an_amount_is_read_as_people_type_it(free_event, typed):
    assert free_event.add_fee(typed)["amount"] == "25.50"


@pytest.mark.parametrize("typed", ["-5", "0.49", "25.505", "1,250", "1e3", "NaN", "free", True])
def test_an_amount_that_cannot_be_charged_is_refused(free_event, typed):
    option = {"description": "Entry", "amount": typed}
    reply = free_event.director.call("POST", f"{free_event.path}/payment-options", option)
    assert list(field_errors(reply)) == ["amount"]


def test_a_sections_own_options_replace_the_tournaments(club):
    event = club.tournament(sections=["Open", "Juniors"], fee="25.00")
    juniors = event.sections["Juniors"]
    event.add_fee("10.00", section_id=juniors)
    assert (event.enter()["total"], event.enter(section_id=juniors)["total"]) == ("25.00", "10.00")


def test_among_several_options_the_player_must_choose(paid_event):
    free = paid_event.add_fee("0", "Titled player")
    assert list(field_errors(paid_event.try_enter())) == ["entries.0.payment_option_id"]
    assert paid_event.enter(payment_option_id=free["id"])["status"] == "registered"
    assert paid_event.entries()[0]["payment_type"] == "Titled player"


def test_an_option_is_offered_only_within_its_window(world, free_event):
    early = free_event.add_fee("20.00", "Early", available_until="2027-01-11T13:00")
    free_event.add_fee("30.00", "Late", available_from="2027-01-11T14:00")
    assert free_event.enter()["total"] == "20.00"
    world.wait(hours=1)
    assert refusal(free_event.try_enter()) == (409, "no_price_on_offer")
    world.wait(hours=1)
    assert refusal(free_event.try_enter(payment_option_id=early["id"])) == (409, "price_changed")
    assert free_event.enter()["total"] == "30.00"


def test_a_director_adds_edits_and_removes_a_fee_on_the_pages(free_event):
    fees = free_event.director.open(f"{free_event.path}/fees")
    fees = fees.press("Add the fee", {"description": "Standard", "amount": "25"})
    fees = fees.follow("Standard").press("Save", {"amount": "30"})
    assert "$30.00" in fees.text
    assert "Entry is free" in fees.follow("Standard").press("Remove the fee").text


def test_editing_a_price_leaves_past_payments_alone(world, paid_event):
    world.pay(paid_event.enter())
    option = f"{paid_event.path}/payment-options/{paid_event.option['id']}"
    paid_event.director.patch(option, {"amount": "40", "description": "Late"})
    [entry] = paid_event.entries()
    assert (entry["amount_paid"], entry["payment_type"]) == ("25.00", "Entry fee")
