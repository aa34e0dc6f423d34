"""Terms that announcements give: guarantees, targets, medals, schools, upsets and ages."""

from datetime import date

import pytest

from chalicelib.prizes.lists.copy_plan import carried_over
from chalicelib.prizes.lists.every_section import in_every_section
from chalicelib.prizes.models import PrizeList
from chalicelib.prizes.winners.awards import with_working
from chalicelib.prizes.winners.certificates import WhichCertificates, certificates_of
from chalicelib.results.crosstable import Game, Result
from chalicelib.results.upsets import Upset, upsets_in
from chalicelib.standings.teams import rank_by_best_scores
from tests.support import prize_files as files
from tests.support.person import refusal
from tests.support.prize_files import paid, prizes, settle, why
from tests.support.prize_standings import section, settlement, won
from tests.support.prizes import add_category, add_list, awards, finish, winners


@pytest.mark.parametrize(
    ("rules", "entries", "percent", "total"),
    [
        ("uschess", 30, 60, 2400),
        ("uschess", 30, None, 2000),
        ("uschess", 60, 60, 3000),
        ("uschess", 10, 25, 2000),
        ("lists", 10, 25, 1000),
        ("lists", 10, 0, 500),
    ],
)
def test_a_fund_pays_at_least_its_guaranteed_share(rules, entries, percent, total):
    based_on = {"target": 80, "entries": entries, "guaranteed_percent": percent}
    outcome = settle("Ann 4, Bo 3", prizes("Open", 3000, 1000), rules=rules, based_on=based_on)
    assert outcome.total == total * 100
    assert ("60% was promised" in why(outcome, "Ann")) == (total == 2400)


def test_a_list_in_a_file_can_have_its_own_target():
    own = prizes("U8", 100, based_on={"target": 10, "entries": 7})
    assert paid(settle("Ann 4, Bo 3 U8", prizes("Open", 200), own)) == {"Ann": 200, "Bo": 70}


def test_a_section_with_a_target_goes_by_its_own_entries():
    sections = [section("open", ("Ann", 3, {}), ("Bo", 1, {})), section("reserve", ("Cy", 3, {}))]
    lists = [{"section_id": each, "amounts": [100_00]} for each in ("open", "reserve")]
    plan = {"based_on_target": 4, "section_targets": [{"section_id": "open", "target": 5}]}
    view = with_working(settlement(sections, *lists, guaranteed_percent=20, **plan))
    assert [each.awards[0].amount for each in view.lists] == ["40.00", "75.00"]
    assert "for Open is based on 5 entries and there are 2" in view.lists[0].awards[0].why[0]
    assert view.terms[1:4] == [
        "Prizes in Open are based on 5 entries there.",
        "Any others are based on 4 entries in all.",
        "At least 20% of each prize is guaranteed.",
    ]
    unplayed = with_working(settlement([section("open", ("Ann", 0, {}))], *lists, **plan))
    assert unplayed.fund == "200.00"


def with_trophies(outcome):
    return [(a.player.id, a.shared_place or a.place) for a in outcome.awards if a.trophy]


def test_all_who_tie_with_the_last_place_have_a_trophy_unless_they_won_elsewhere():
    lists = prizes("Open", 0, 0, trophies_for_ties=True), prizes("U8", 10)
    standings = "Ann 4, Bo 3, Cy 3 U8, Di 3, Ed 2"
    outcome = settle(standings, *lists)
    assert with_trophies(outcome) == [("Ann", 1), ("Bo", 2), ("Di", 2)]
    assert "All who tie with 2nd place have a trophy." in why(outcome, "Di")
    assert ("Cy", 2) in with_trophies(settle(standings, *lists, rules="uschess"))


def test_a_share_of_cash_and_a_trophy_for_the_tie_are_one_award():
    shared = prizes("Open", 30, 0, method="shared", trophies_for_ties=True)
    awarded = settle("Ann 4, Bo 4, Cy 4", shared).awards
    assert [(a.amount, a.trophy) for a in awarded] == [(1000, False), (1000, True), (1000, True)]


def test_a_shared_last_place_needs_no_tie_break_when_all_have_a_trophy():
    event = files.prize_file("Ann 4, Bo 4", prizes("Open", 0, trophies_for_ties=True))
    event["players"][1]["rank"] = 1
    outcome = files.outcome_of(event)
    assert (with_trophies(outcome), outcome.warnings) == ([("Ann", 1), ("Bo", 1)], [])


@pytest.mark.parametrize(("on_top", "names"), [(False, ["Cy"]), (True, ["Ann", "Bo", "Cy"])])
def test_a_medal_is_for_a_score_and_no_other_prize_unless_it_is_on_top(on_top, names):
    medals = {"id": "Medals", "amounts": [], "medal_score": "2.5", "on_top": on_top}
    lists = medals, prizes("Open", 20), prizes("U8", 0)
    event = files.prize_file("Ann 4, Bo 3 U8, Out 3, Cy 2.5, Di 2", *lists)
    event["players"][2]["excluded"] = "House player"
    outcome = files.outcome_of(event)
    assert [a.player.id for a in outcome.awards if a.medal] == names
    assert why(outcome, "Cy") == "A medal is for 2.5 points or more, and Cy has 2.5 points."


def schools(alder="Alder"):
    again = {"team": "Birch", "player_id": "bo"}
    return [
        section("open", ("Bo", 4, again), ("Ann", 3, {"team": alder}), ("Al", 1, {"team": alder})),
        section("reserve", ("Bob", 3, again), ("Cy", 2, {"team": alder.upper()})),
    ]


SCHOOLS = {"kind": "school", "amounts": [0, 0], "scores_counted": 2}


def test_a_school_adds_its_best_scores_from_all_sections_and_counts_a_player_once():
    [shown] = with_working(settlement(schools(), SCHOOLS)).lists
    assert [(a.name, a.points) for a in shown.awards] == [("Alder", "5"), ("Birch", "4")]
    assert "It counts Ann (3) and Cy (2)." in shown.awards[0].why


def test_a_school_is_known_again_after_its_name_is_corrected():
    before = settlement(schools("Adler"), SCHOOLS)
    then = before.outcome.awards[0].player.id
    after = settlement(schools(), SCHOOLS)
    now = after.field.competitors.id_now(then, before.field.competitors.seen_as(then))
    assert then != now == after.outcome.awards[0].player.id


@pytest.mark.parametrize("kind", [SCHOOLS, {"kind": "team", "section_id": "open"}])
def test_a_team_that_is_too_small_wins_nothing_and_is_named(kind):
    sections = [s.but(teams=rank_by_best_scores(s.players, 4, {})) for s in schools()]
    least = kind | {"amounts": [0, 0], "minimum_team_size": 2}
    [shown] = with_working(settlement(sections, least)).lists
    assert [award.name for award in shown.awards] == ["Alder", None]
    assert "A team needs 2 players, which leaves out Birch." in shown.awards[0].why
    assert "At least 2 players" in shown.terms


def test_only_a_win_at_the_board_between_rated_players_is_an_upset():
    ratings = {1: 1500, 2: 1900, 3: 1900, 4: None, 5: 1200, 6: 1600}
    results = [Result.WIN, Result.FORFEIT_WIN, Result.DRAW, *[Result.WIN] * 3]
    games = {number: Game(result, number) for number, result in enumerate(results, 1)}
    assert upsets_in(games, 1200, lambda n, _: ratings[n]) == [Upset(6, 6, 400), Upset(1, 1, 300)]
    assert upsets_in(games, None, lambda n, _: ratings[n]) == []


def test_the_biggest_upset_goes_by_who_sat_at_the_board():
    def beat(start, rating, **more):
        return {"rating": rating, "games": {1: Game(Result.WIN, start)}, **more}

    def replaced(rating):
        return [{"name": "Old", "rating": rating, "last_round": 1}]

    players = [
        ("Ann", 1, beat(4, 1400)),
        ("Bo", 1, beat(5, 1000)),
        ("Sub", 1, beat(4, 100, replaced=replaced(1450))),
        ("Di", 0, {"rating": 1500}),
        ("Ed", 0, {"rating": 900, "replaced": replaced(1350)}),
    ]
    upset = {"kind": "upset", "amounts": [0] * 3}
    [shown] = with_working(settlement([section("open", *players)], upset)).lists
    assert [(a.name, a.points) for a in shown.awards] == [
        ("Bo", "350"),
        ("Ann", "100"),
        (None,) * 2,
    ]
    assert "In round 1, Bo (1000) beat Old (1350)." in shown.awards[0].why


@pytest.mark.parametrize(("age_on", "name"), [(None, "Bo"), (date(2027, 1, 1), "Ann")])
def test_age_counts_as_of_the_chosen_date(age_on, name):
    born = [("Ann", 3, {"birth_date": "2015-02-01"}), ("Bo", 2, {"birth_date": "2016-02-01"})]
    under_12 = {"id": "u12", "name": "U12", "criteria": {"max_age": 11}, "age_on": age_on}
    prize = {"kind": "category", "category_id": "u12", "amounts": [0]}
    assert won([section("open", *born)], prize, categories=[under_12]) == {"U12": [(name, "0.00")]}


@pytest.mark.parametrize(
    ("age_on", "copy_on", "expected"),
    [
        ("2026-09-01", "2027-08-31", "2026-09-01"),
        ("2026-09-01", "2027-09-01", "2027-09-01"),
        ("2027-12-31", "2028-03-11", "2028-12-31"),
        ("2024-02-29", "2028-03-11", "2025-02-28"),
    ],
)
def test_a_copy_moves_the_date_for_ages_on_when_it_comes_round(age_on, copy_on, expected):
    given = map(date.fromisoformat, (age_on, "2027-03-13", copy_on))
    assert carried_over(*given).isoformat() == expected


def test_copying_lists_again_corrects_them_and_keeps_a_sections_others():
    top = PrizeList(id="top", section_id="a", amounts=[50])
    upset = PrizeList(id="upset", section_id="b", kind="upset", amounts=[0])
    once = in_every_section([top, upset], "a", ["a", "b", "c"])
    assert [(each.section_id, each.amounts) for each in once[2:]] == [("b", [50]), ("c", [50])]
    twice = in_every_section([top.but(amounts=[60]), *once[1:]], "a", ["a", "b", "c"])
    assert [each.id for each in twice] == [each.id for each in once]
    assert [each.amounts for each in twice] == [[60], [0], [60], [60]]


def test_there_is_a_certificate_for_each_award_and_if_asked_for_everyone_else():
    players = section("open", ("Ann", 3, {}), ("Bo", 3, {}), ("Cy", 2, {}), ("Di", 0, {}))
    prize = {"amounts": [50_00, 0], "medal_score": 2}
    settled = settlement([players], prize, rules="uschess")

    def printed(**which):
        return [(c.name, c.honor) for c in certificates_of(settled, WhichCertificates(**which))]

    assert printed() == [("Ann", "1st place"), ("Bo", "2nd place"), ("Cy", "Medalist")]
    assert printed(everyone=True, winner="Di") == [("Di", "For taking part")]
    settled = settlement([players], {"amounts": [50_00]}, rules="uschess")
    assert printed() == [("Ann", "Tied 1st place"), ("Bo", "Tied 1st place")]


def test_the_terms_are_stored_announced_and_paid(free_event):
    event, path = free_event, free_event.path
    ids = finish(event, {"Ann Ash": (3, {}), "Bo Birch": (2.5, {})})
    target = {"section_id": event.section_id, "target": 10}
    rules = {"guaranteed_percent": 60, "section_targets": [target]}
    event.director.patch(f"{path}/prize-rules", rules)
    top = add_list(event, "100", section_id=event.section_id, medal_score="2.5", name="Top")
    assert list(winners(awards(event)).values()) == [[("Ann Ash", "60.00"), ("Bo Birch", "0.00")]]
    public = event.director.get(f"{path}/winners")
    assert (
        "Medals for 2.5 points or more, for those with no other prize"
        in public["lists"][0]["terms"]
    )
    handed = event.director.post(f"{path}/payouts/{ids['Bo Birch']}", {})
    assert handed["lines"][0]["prizes"][0].startswith("Medal in ")
    event.director.patch(f"{path}/prize-lists/{top['id']}", {"amounts": ["100", "0"]})
    promoted = event.director.post(f"{path}/payouts/{ids['Bo Birch']}", {"lines_seen": 1})
    assert [line["prizes"][0][:5] for line in promoted["lines"]] == ["Medal", "2nd i"]
    assert add_category(event, "Girls", age_on="2027-01-01")["age_on"] is None
    for bad in ({"amounts": []}, {"amounts": ["5"], "trophies_for_ties": True}):
        assert refusal(event.director.call("POST", f"{path}/prize-lists", bad))[0] == 422
