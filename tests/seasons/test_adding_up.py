from decimal import Decimal
from fractions import Fraction

import pytest

from chalicelib.core.decoding import decode
from chalicelib.seasons.board.season_file import SeasonFile
from chalicelib.seasons.points.decimals import rounded
from chalicelib.seasons.points.dropped_results import Best

EVERYONE = {"name": "Turning up", "bonus": "0.5"}
WINNER = {"name": "Winner", "bonus": 2, "top": 1}


def night(scores, **more):
    """Such as "A 3, B 2.5"."""
    lines = [line.split() for line in scores.split(",")]
    names = ("player", "points", "section")
    return {"standings": [dict(zip(names, line, strict=False)) for line in lines], **more}


def board(*events, **settings):
    numbered = [{"id": f"e{number}", **event} for number, event in enumerate(events, 1)]
    return decode(SeasonFile, {"base": {}, "events": numbered, **settings}).leaderboard()


def points(*events, **settings):
    return {each.player: each.points for _, each in board(*events, **settings)}


def ranks(*events, **settings):
    return [(rank, each.player) for rank, each in board(*events, **settings)]


@pytest.mark.parametrize(
    ("ties", "expected"),
    [
        ("order", [12, 7, 3, 0, 0]),
        ("best", [12, 7, 7, 7, 0]),
        ("average", [12, *[Fraction(10, 3)] * 3, 0]),
    ],
)
def test_players_level_on_score_take_their_own_place_the_best_or_the_average(ties, expected):
    base = {"kind": "place", "table": [12, 7, 3], "ties": ties}
    assert list(points(night("A 4, B 2, C 2, D 2, E 1"), base=base).values()) == expected


def test_thirds_stay_exact_and_are_rounded_only_to_be_shown():
    base = {"kind": "place", "table": [1], "ties": "average"}
    assert points(*[night("A 1, B 1, C 1")] * 3, base=base)["A"] == 1
    shown = [rounded(each) for each in (Fraction(2, 3), Decimal("100.0"), Fraction(-1, 1000))]
    assert list(map(str, shown)) == ["0.67", "100", "0"]


@pytest.mark.parametrize(
    ("percent", "completed", "counted"), [(80, 10, 8), (80, 11, 9), (1, 3, 1), (50, 0, 1)]
)
def test_a_percentage_is_rounded_up_and_is_at_least_one(percent, completed, counted):
    assert Best(percent=percent).out_of(completed) == counted


def test_a_percentage_is_of_the_seasons_completed_events_and_not_of_the_players_own():
    events = [night("A 1"), night("A 2"), night("B 1"), night("B 1")]
    unfinished = [night("A 5", completed=False, extra={"A": 1})] * 4
    assert points(*events, *unfinished, night("A 3"), best={"percent": 40})["A"] == 5


def test_manual_and_outside_bonuses_always_count_but_automatic_ones_only_from_the_best():
    weak = night("A 1", manual={"A": {"quiz": 10}}, extra={"A": 20})
    outside = [{"player": "A", "field": "online", "value": 100}]
    total = points(weak, night("A 3"), best={"count": 1}, rules=[EVERYONE], outside=outside)
    assert total == {"A": Fraction("133.5")}


def test_the_best_are_chosen_by_base_then_by_automatic_bonus_then_earliest():
    events = [night("B 4, A 3"), night("A 3"), night("A 3"), night("A 2")]
    [(_, tally), _] = board(*events, best={"count": 1}, rules=[WINNER])[::-1]
    assert [result.event_id for result in tally.counted] == ["e2"]


def test_a_disabled_rule_gives_nothing_and_no_longer_holds_others_back():
    rules = [WINNER | {"stacks": False}, EVERYONE]
    event = night("A 1", manual={"A": {"quiz": 3, "extra": 7}}, disabled=["Winner", "quiz"])
    assert points(event, rules=rules) == {"A": Fraction("8.5")}


def test_each_section_is_its_own_field_and_a_player_counts_their_better_one():
    event = night("A 3 Open, B 2 Open, B 1 Blitz, C 0 Blitz")
    base = {"kind": "place", "table": [10, 6]}
    assert points(event, base=base, rules=[WINNER]) == {"A": 12, "B": 12, "C": 6}


def test_a_bonus_without_a_result_counts_but_is_not_an_event_played():
    [_, (rank, tally)] = board(night("A 3", extra={"B": 1}), rules=[EVERYONE])
    assert (rank, tally.points, tally.played) == (2, 1, [])


def test_players_level_on_points_share_a_rank():
    assert ranks(night("A 3, C 2, B 2, D 1")) == [(1, "A"), (2, "B"), (2, "C"), (4, "D")]


@pytest.mark.parametrize(
    ("tiebreak", "first"),
    [
        ("most_events", "A"),
        ("most_wins", "A"),
        ("best_results", "B"),
        ("base_points", "B"),
        ("total_score", "A"),
    ],
)
def test_a_tie_break_parts_them(tiebreak, first):
    events = [night("B 5, A 2", extra={"A": 1}), night("A 2"), night("A 2")]
    assert ranks(*events, best={"count": 2})[1][0] == 1
    [winner, (second, _)] = ranks(*events, best={"count": 2}, tiebreaks=[tiebreak])
    assert (winner, second) == ((1, first), 2)


def test_a_player_with_too_few_events_is_listed_without_a_rank():
    assert ranks(night("A 9, B 1"), night("B 1"), min_events=2) == [(1, "B"), (None, "A")]
