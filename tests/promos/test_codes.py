import pytest

from tests.support.person import Person, accepted, field_errors, refusal
from tests.support.till import Till


@pytest.fixture
def till(world, club):
    return Till(world, club.tournament(fee="25.00", sections=["Open", "Reserve"]))


def enter(till, *names, code="club", **choices):
    return till.event.try_order([{"name": name, **choices} for name in names], promo_code=code)


def path(till, code):
    return f"{till.event.path}/promo-codes/{code['id']}"


def test_a_code_is_refused_if_it_is_malformed_ambiguous_or_already_there(till):
    till.add_code("Early-Bird_1", percent_off=10)
    for wrong, field in [
        ({"code": "TWO WORDS", "percent_off": 5}, "code"),
        ({"code": "early-bird_1", "percent_off": 5}, "code"),
        ({"code": "A", "percent_off": 101}, "percent_off"),
        ({"code": "A", "percent_off": 5, "amount_off": "5"}, "percent_off"),
        ({"code": "A"}, "percent_off"),
    ]:
        reply = till.director.call("POST", f"{till.event.path}/promo-codes", wrong)
        assert list(field_errors(reply)) == [field]


def test_a_limit_counts_each_entry_in_any_section_and_comes_back_from_a_lapsed_hold(world, till):
    code = till.add_code(amount_off="5", limit=3, note="For the library")
    assert accepted(enter(till, "Ada Ash", "Ben Ash"))["total"] == "40.00"
    assert "Used 2 times of 3" in till.director.open(f"{till.event.path}/promo-codes").text
    refused = enter(till, "Cy Elm", "Di Elm", section_id=till.event.sections["Reserve"])
    assert "has 1 left" in field_errors(refused)["promo_code"]
    world.wait(minutes=30)
    accepted(enter(till, "Cy Elm", "Di Elm"))
    assert till.director.get(path(till, code))["uses"] == 2


def test_a_code_works_only_while_it_is_on_and_in_its_window(world, till):
    window = {"available_from": "2027-01-11T13:00", "available_until": "2027-01-11T14:00"}
    code = till.add_code(percent_off=10, **window)
    asked = {"entries": [{"section_id": till.event.section_id}], "promo_code": "Club"}

    def works():
        return Person().call("POST", f"{till.event.path}/quotes", asked).status_code == 200

    by_the_hour = [world.wait(hours=hours) or works() for hours in (0, 1, 1)]
    assert by_the_hour == [False, True, False]
    till.director.patch(path(till, code), {"available_until": None, "active": False})
    assert not works()


@pytest.mark.parametrize(
    "off", [{"percent_off": 100}, {"amount_off": "99"}, {"amount_off": "24.51"}]
)
def test_a_full_discount_or_a_balance_under_the_card_minimum_skips_payment(world, till, off):
    till.add_code(**off)
    [entry] = accepted(enter(till, "Ada Ash"))["entries"]
    assert till.entry(entry, "status", "amount_paid", "discount") == ("registered", "0.00", "25.00")
    assert world.stripe.all("checkout.session") == []


def test_a_discount_under_a_cent_is_refused_and_takes_no_use(till):
    code = till.add_code(percent_off="0.01")
    assert "takes nothing off" in field_errors(enter(till, "Ada Ash"))["promo_code"]
    till.director.delete(path(till, code))


def test_a_used_code_can_be_turned_off_but_not_renamed_or_deleted(till):
    code = till.add_code("CLBU", percent_off=10)
    till.director.patch(path(till, code), {"code": "CLUB"})
    accepted(enter(till, "Ada Ash"))
    for method, body in [("PATCH", {"code": "OTHER"}), ("DELETE", None)]:
        assert refusal(till.director.call(method, path(till, code), body)) == (409, "code_in_use")
    page = till.director.open(path(till, code)).press("Save", {"active": "false"})
    assert "Off 10% off" in page.text


def test_rounds_added_later_are_at_the_list_price(world, club, guest):
    till = Till(world, club.tournament(fee="10.00", rounds=4, per_round=True))
    code = till.add_code(percent_off=25)
    order = accepted(enter(till, "Ada Ash", rounds=[1, 2, 3]))
    world.pay(order)
    [entry] = order["entries"]
    more = f"{till.event.path}/my-entries/{entry['id']}/rounds?token={entry['token']}"
    world.pay(guest.post(more, {"rounds": [4]}))
    assert till.entry(entry, "price", "discount", "amount_paid") == ("40.00", "7.50", "32.50")
    assert (till.director.get(path(till, code))["uses"], till.report()["platform_fees"]) == (
        1,
        "2.00",
    )


def test_a_fixed_discount_follows_a_change_of_currency(world, free_event):
    till = Till(world, free_event)
    till.add_code(amount_off="5")
    till.director.patch(free_event.path, {"currency": "EUR"})
    free_event.add_fee("20")
    assert accepted(enter(till, "Ada Ash"))["total"] == "15.00"
