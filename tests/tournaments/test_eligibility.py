from datetime import date

import pytest

from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.models import Section
from tests.support.person import field_errors
from tests.support.ratings import player

FIRST_DAY = date(2027, 3, 13)


@pytest.mark.parametrize(
    ("rule", "details", "eligible"),
    [
        ({"max_rating": 1199}, {"rating": 1199}, True),
        ({"max_rating": 1199}, {"rating": 1200}, False),
        ({"min_rating": 1800}, {}, True),
        ({"min_rating": 1800, "admits_unrated": False}, {}, False),
        ({"max_age": 11}, {"birth_date": "2015-03-14"}, True),
        ({"max_age": 11}, {"birth_date": "2015-03-13"}, False),
        ({"max_age": 11}, {"birth_date": "2015"}, True),
        ({"max_age": 11}, {"birth_date": "2014"}, False),
        ({"min_grade": "K", "max_grade": "3"}, {"grade": "Pre-K"}, False),
        ({"min_grade": "K", "max_grade": "3"}, {"grade": "3"}, True),
        ({"max_grade": "3"}, {"grade": "10"}, False),
        ({"only_gender": "Female"}, {"gender": "Female"}, True),
        ({"only_gender": "Female"}, {"gender": "Prefer not to answer"}, False),
    ],
    ids=str,
)
def test_a_section_is_for_those_within_its_limits_on_the_first_day(rule, details, eligible):
    section = Section(id="s", name="Juniors", **rule)
    assert (not unmet_rules(section, player(**details), FIRST_DAY)) == eligible


def test_the_form_explains_a_rule_that_only_a_director_can_override(free_event, guest):
    free_event.change_section(max_grade="5")
    assert "in grade 5 or below" in guest.open(f"/t/{free_event.id}").text
    assert field_errors(free_event.try_enter(grade="6")) == {
        "entries.0.grade": "Open is for players who are in grade 5 or below."
    }
    assert field_errors(free_event.try_enter()) == {
        "entries.0.grade": "Grade is required for the Open section."
    }
    assert field_errors(free_event.try_add("Ada Tolbridge", grade="6")).keys() == {"grade"}
    entry = free_event.add("Ada Tolbridge", grade="6", override_eligibility=True)
    path = f"{free_event.path}/entries/{entry['id']}"
    assert free_event.director.patch(path, {"team": "Oak"})["team"] == "Oak"


def test_a_rule_warns_while_its_field_is_not_asked(free_event):
    free_event.change_section(max_age=11)
    page = free_event.director.open(f"{free_event.path}/sections").follow("Check its questions")
    assert "Birth date is not asked" in page.text
    assert free_event.change_section(fields={"birth_date": "required"})["warnings"] == []
