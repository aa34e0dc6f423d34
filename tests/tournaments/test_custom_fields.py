import pytest

from chalicelib.tournaments.form.answers import read_answer
from chalicelib.tournaments.models import CustomField
from tests.support.person import field_errors

SIZES = {"type": "pick_list", "choices": ["Small", "Large"]}


def field(**about):
    return CustomField(id="f", name="Question", **about)


@pytest.mark.parametrize(
    ("about", "typed", "stored"),
    [
        ({"type": "text"}, " one\nline ", "one line"),
        ({"type": "text"}, "x" * 1000, "x" * 1000),
        ({"type": "long_text"}, "two\nlines", "two\nlines"),
        ({"type": "number"}, "-2.5", "-2.5"),
        ({"type": "date"}, "2028-02-29", "2028-02-29"),
        ({"type": "checkbox"}, "TRUE", "Yes"),
        (SIZES, "large", "Large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_type_stores_what_a_person_would_read(about, typed, stored):
    assert read_answer(field(**about), typed) == stored


@pytest.mark.parametrize(
    ("about", "typed", "message"),
    [
        ({"type": "long_text"}, "x" * 1001, "1000 characters"),
        ({"type": "text", "max_length": 3}, "four", "3 characters"),
        ({"type": "number"}, "ten", "Enter a number"),
        ({"type": "date"}, "2027-02-29", "real date"),
        ({"type": "checkbox"}, "maybe", "Yes, No"),
        (SIZES, "Medium", "Small, Large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_type_says_what_it_takes(about, typed, message):
    with pytest.raises(ValueError, match=message):
        read_answer(field(**about), typed)


def test_a_clear_box_is_no_and_a_required_one_must_be_ticked(free_event, guest):
    device = free_event.ask("Notation device", type="checkbox")
    rules = free_event.ask("I have read the rules", type="checkbox", required=True)
    typed = {"entries.0.name": "Ada Tolbridge", "email": "parent@example.com"}
    refused = guest.open(f"/t/{free_event.id}").press("Register", typed)
    assert "Check this box" in refused.error_at(f"entries.0.answers.{rules}")
    refused.press("Register", {f"entries.0.answers.{rules}": "true"})
    assert free_event.entries()[0]["answers"] == {device: "No", rules: "Yes"}


def test_a_field_is_asked_only_in_its_section_or_with_its_fee(club):
    event = club.tournament(sections=["Open", "Reserve"])
    walk, bus = event.add_fee("0", "Walk"), event.add_fee("0", "Bus")
    everyone = event.ask("Emergency contact", required=True)
    coach = event.ask("Coach", required=True, section_id=event.sections["Reserve"])
    stop = event.ask("Bus stop", required=True, payment_option_id=bus["id"])

    def asked(section, fee):
        reply = event.try_enter(section_id=event.sections[section], payment_option_id=fee["id"])
        return {name.rpartition(".")[2] for name in field_errors(reply)}

    assert asked("Open", walk) == {everyone}
    assert asked("Reserve", bus) == {everyone, coach, stop}


def test_an_answer_outlives_its_choice_being_renamed(free_event):
    shirt = free_event.ask("Shirt", **SIZES)
    order = free_event.enter(answers={shirt: "Small"})
    free_event.director.patch(f"{free_event.path}/custom-fields/{shirt}", {"choices": ["S", "L"]})
    entry = free_event.director.open(f"{free_event.path}/registrations/{order['entries'][0]['id']}")
    entry.follow("Edit").press("Save", {"notes": "Arrives late"})
    [row] = free_event.exported()
    assert (row["Shirt"], row["Notes"]) == ("Small", "Arrives late")


def test_a_director_adds_a_pick_list_with_one_choice_on_each_line(free_event):
    page = free_event.director.open(f"{free_event.path}/questions")
    typed = {"name": "Lunch", "type": "pick_list"}
    refused = page.press("Add", typed)
    assert refused.error_at("choices")
    refused.press("Add", {"choices": "Pizza\r\n\r\nSalad"})
    [asked] = free_event.director.get(free_event.path)["custom_fields"]
    assert asked["choices"] == ["Pizza", "Salad"]
