import pytest

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.seasons.commands import NewBonusField
from chalicelib.seasons.editing.bonus_fields import new_field
from chalicelib.seasons.editing.manage import next_years_name
from chalicelib.seasons.points.base_points import BasePoints
from chalicelib.seasons.points.bonus_rules import NewRule, Rule
from chalicelib.seasons.points.dropped_results import Best
from chalicelib.seasons.points.sentences import say_best, say_rule

TIED = {"on": "points", "op": "tied"}
LAST = {"on": "place", "op": "=", "value": "last"}


@pytest.mark.parametrize(
    ("terms", "sentence"),
    [
        ({}, "Every player gets 1 point."),
        ({"top": 3, "bonus": "-0.5"}, "Each of the top 3 loses 0.5 points."),
        ({"from_place": 11, "to_place": 22}, "Each player from 11th to 22nd place gets 1 point."),
        (
            {"match": "any", "when": [LAST, {"on": "points", "op": ">=", "place": 3}]},
            "Each player who finishes last or scores at least the score of 3rd place gets 1 point.",
        ),
        (
            {"when": [{"on": "place_in_group", "op": "=", "value": 1}, TIED]},
            "Each player who shares their score with someone "
            "and is 1st among those of them on the same score gets 1 point.",
        ),
    ],
)
def test_a_rule_is_read_back_as_a_sentence(terms, sentence):
    assert say_rule(decode(NewRule, {"name": "Bonus", "bonus": 1, **terms})) == sentence


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"bonus": 3}, "Each player who finishes last gets 3 points."),
        ({"top": 1}, "The winner gets 1 point."),
        ({"who": "all"}, "Every player gets 1 point."),
        ({"when": [TIED]}, "Each player who shares their score with someone gets 1 point."),
    ],
)
def test_an_edit_keeps_what_it_leaves_out(changes, sentence):
    rule = decode(Rule, {"id": "a", "name": "Bonus", "bonus": 1, "when": [LAST]})
    assert say_rule(decode(Rule, rule.edited(changes))) == sentence


def test_a_percentage_is_shown_with_the_number_that_it_comes_to():
    assert "best 9 results count: 80% of the 11" in say_best(Best(percent=80), 11)


@pytest.mark.parametrize("typed", ["10, 7.5, 5", "10,7.5,5", "10 7½ 5", "10; 7.5; 5,"])
def test_a_table_is_read_as_people_type_it(typed):
    assert list(map(str, decode(BasePoints, {"table": typed}).table)) == ["10", "7.5", "5"]


def test_a_table_in_which_a_comma_may_be_a_decimal_mark_is_refused():
    with pytest.raises(Invalid) as refusal:
        decode(BasePoints, {"table": "10, 7,5, 5"})
    assert "a point in decimals" in refusal.value.message


def test_a_code_is_made_from_the_name_and_is_unique():
    fields = []
    for name in [
        "Café & Bar",
        "The longest name of them all",
        "The longest name of all",
        "Бар",
    ] * 2:
        fields.append(new_field(decode(NewBonusField, {"name": name}), fields))
    assert [field.code for field in fields[:6]] == [
        *("cafe-bar", "the-longest-name-of", "the-longest-name-o-2", "bonus"),
        *("cafe-bar-2", "the-longest-name-o-3"),
    ]


@pytest.mark.parametrize("code", ["QUIZ", "a" * 21, "two words", "é"])
def test_a_typed_code_that_is_taken_or_malformed_is_refused(code):
    taken = new_field(decode(NewBonusField, {"name": "Quiz"}), [])
    with pytest.raises(Invalid) as refusal:
        new_field(decode(NewBonusField, {"name": "Other", "code": code}), [taken])
    assert refusal.value.errors[0].field == "code"


@pytest.mark.parametrize(
    ("name", "later"),
    [
        ("Grand Prix 2026/27", "Grand Prix 2027/28"),
        ("2026–2027 League", "2027–2028 League"),
        ("U2000 Cup 2027", "U2000 Cup 2028"),
        ("Ladder", "Ladder (next year)"),
    ],
)
def test_a_copy_is_named_for_the_next_year(name, later):
    assert next_years_name(name) == later
