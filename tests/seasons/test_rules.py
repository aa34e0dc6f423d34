from decimal import Decimal

import pytest

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.seasons.points.bonus_rules import NewRule, Rule, awards

FIELD = [Decimal(score) for score in ["6", "5", "5", "5", "4", "4", "0"]]
TIED = {"on": "points", "op": "tied"}


def rule(name="Bonus", **terms):
    return decode(Rule, {"id": name, "name": name, "bonus": 1, **terms})


def places(**terms):
    return [place for place, won in enumerate(awards(FIELD, [rule(**terms)]), 1) if won]


def when(on, op, value=None, **reference):
    return {"on": on, "op": op, "value": value, **reference}


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ({}, [1, 2, 3, 4, 5, 6, 7]),
        ({"when": [], "match": "any"}, [1, 2, 3, 4, 5, 6, 7]),
        ({"top": 3}, [1, 2, 3]),
        ({"top": 30}, [1, 2, 3, 4, 5, 6, 7]),
        ({"from_place": 2, "to_place": 4}, [2, 3, 4]),
        ({"from_place": 6, "to_place": "LAST"}, [6, 7]),
        ({"who": "top", "top": "1", "from_place": "x", "when": [{"on": "place"}]}, [1]),
    ],
)
def test_a_rule_is_for_all_players_the_top_few_or_a_range(terms, expected):
    assert places(**terms) == expected


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        ("=", [5, 6]),
        ("!=", [1, 2, 3, 4, 7]),
        ("<", [7]),
        ("<=", [5, 6, 7]),
        (">", [1, 2, 3, 4]),
        (">=", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_points_compare_with_a_number_or_with_those_of_a_place(op, expected):
    assert places(when=[when("points", op, 4)]) == expected
    assert places(when=[when("points", op, place=5)]) == expected


def test_last_follows_the_size_of_the_field():
    assert places(when=[when("place", "=", "last")]) == [7]
    assert places(when=[when("points", ">", place="last")]) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("op", ["=", "!=", "<", ">="])
def test_a_reference_to_a_place_that_does_not_exist_matches_nobody(op):
    assert places(when=[when("points", op, place=8)]) == []


def test_and_needs_every_filter_and_or_needs_one():
    filters = [when("place", ">", 3), when("points", ">=", 5)]
    assert places(when=filters) == [4]
    assert places(when=[when("place", "=", 1), when("points", "=", 0)], match="any") == [1, 7]


def test_equal_points_are_judged_in_the_whole_field():
    assert places(when=[TIED, when("points", "=", place=3), when("place", ">", 3)]) == [4]


def test_place_in_group_counts_within_each_score_when_equal_is_used():
    assert places(when=[TIED, when("place_in_group", "=", 1)]) == [2, 5]
    assert places(when=[when("place_in_group", "=", "last"), TIED]) == [4, 6]


def test_place_in_group_otherwise_counts_across_all_who_were_selected():
    group = [when("place_in_group", ">", 1), when("place_in_group", "<=", 3)]
    assert places(when=[when("points", "<", 5), *group]) == [6, 7]
    assert places(when=group) == [2, 3]


@pytest.mark.parametrize(
    ("stacking", "applied"),
    [("yyy", "abc"), ("nyy", "a"), ("yny", "ac"), ("ynn", "a"), ("nnn", "a")],
)
def test_a_rule_applies_if_it_is_the_first_or_if_all_so_far_stack(stacking, applied):
    rules = [rule(name, stacks=flag == "y") for name, flag in zip("abc", stacking, strict=True)]
    assert "".join(each.name for each in awards(FIELD, rules)[0]) == applied


def test_a_separate_rule_holds_back_only_its_own_recipients():
    won = awards(FIELD, [rule("top", top=1, stacks=False), rule("all")])
    assert [[each.name for each in rules] for rules in won[:2]] == [["top"], ["all"]]


@pytest.mark.parametrize(
    ("terms", "field", "said"),
    [
        ({"match": "any", "when": [TIED, when("place_in_group", "=", 1)]}, "when", "needs AND"),
        ({"who": "filters"}, "when", "Add a filter"),
        ({"who": "top"}, "top", "number of players"),
        ({"from_place": 4, "to_place": 2}, "to_place", "before the first"),
        ({"from_place": 4}, "to_place", "last place"),
        ({"top": 4, "when": [TIED]}, "", "Give one of"),
        ({"when": [when("place", "tied")]}, "when.0", "goes with points"),
        ({"when": [when("place", "=", "1.5")]}, "when.0", "Enter a place"),
        ({"when": [when("points", "=")]}, "when.0", "either a number or a place"),
        ({"when": [when("points", "=", 1, place=2)]}, "when.0", "either a number or a place"),
        ({"bonus": "NaN"}, "bonus", "as a number"),
        ({"bonus": "1,000"}, "bonus", "as a number"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_the_reason(terms, field, said):
    with pytest.raises(Invalid) as refusal:
        decode(NewRule, {"name": "Bonus", "bonus": 1, **terms})
    [error] = refusal.value.errors
    assert (error.field, said in error.message) == (field, True)


@pytest.mark.parametrize("typed", ["-0.5", "−0,5", "-.5", "-½", " -0.50 "])
def test_a_bonus_is_read_as_people_type_it(typed):
    assert str(rule(bonus=typed).bonus) == "-0.5"
