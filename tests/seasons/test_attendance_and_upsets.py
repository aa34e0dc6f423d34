from decimal import Decimal

import pytest

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.results.crosstable import Game, Result
from chalicelib.seasons.board.plays import plays_in
from chalicelib.seasons.board.season_file import SeasonFile
from chalicelib.seasons.points.bonus_rules import NewRule, Play
from chalicelib.standings.tables import Replaced, SectionStandings, Standing
from tests.support import results
from tests.support.seasons import Season

CAME = {"name": "Came", "bonus": "1", "who": "attendance"}
UPSET = {"name": "Upset", "bonus": "0.5", "min_gap": 200}


def points_of(rules, *nights, **more):
    """Each night is Ada's lines in it."""
    events = [
        {"id": n, "standings": [{"player": "Ada", **line} for line in lines]}
        for n, lines in enumerate(nights)
    ]
    season = decode(SeasonFile, {"base": {}, "rules": rules, "events": events, **more})
    [(_, total)] = season.leaderboard()
    assert total.points - total.base == sum(total.by_rule.values())
    return total.points


def test_attendance_is_never_dropped_and_an_upset_goes_with_its_result():
    nights = [{"points": 3}], [{"points": 1, "upsets": [400]}], [{"points": 1, "played": False}]
    assert points_of([CAME, UPSET], *nights, best={"count": 1}) == 3 + 2


def test_attendance_has_no_say_in_which_result_is_the_best():
    bye, game = [{"points": 1, "played": False, "upsets": [200]}], [{"points": 1}]
    assert points_of([CAME, UPSET], game, bye, best={"count": 1}) == 2.5


def test_attendance_is_given_once_for_a_game_in_either_of_two_sections():
    lines = [{"points": 2, "played": False}, *({"points": 0, "section": each} for each in "BC")]
    assert points_of([CAME], lines) == 3


def test_each_upset_of_the_gap_or_more_earns_the_bonus():
    assert points_of([UPSET], [{"points": 3, "upsets": [199, 200, 350]}]) == 4


def test_neither_holds_back_a_separate_rule_nor_is_held_back_by_it():
    winner = {"name": "Winner", "bonus": 10, "top": 1, "stacks": False}
    for rules in ([CAME, UPSET, winner], [winner, CAME, UPSET]):
        assert points_of(rules, [{"points": 1, "upsets": [200]}]) == 12.5


def test_an_upset_needs_its_gap():
    with pytest.raises(Invalid) as refused:
        decode(NewRule, {"name": "Upset", "bonus": 1, "who": "upset"})
    assert [error.field for error in refused.value.errors] == ["min_gap"]


def test_a_substitute_and_the_player_before_them_each_have_their_own_games():
    def line(start, name, rating, games, **more):
        known = {"entry_id": name, "name": name, "rating": rating, "games": games}
        return Standing(start=start, place=start, points=0, **known, **more)

    before = Replaced(entry_id="Ada", name="Ada", rating=900, last_round=1)
    slot = line(1, "Sub", 800, {1: Game(Result.WIN, 2), 2: Game(Result.FORFEIT_WIN, 2)})
    foe = line(2, "Ben", 1200, {1: Game(Result.LOSS, 1), 2: Game(Result.FORFEIT_LOSS, 1)})
    section = SectionStandings(
        section_id="a", name="Open", rounds=2, players=[slot.but(replaced=[before]), foe]
    )
    assert plays_in(section) == {"Ada": Play(True, (300,)), "Sub": Play(), "Ben": Play(True)}


def test_a_director_adds_both_on_the_page_and_a_bye_earns_neither(world, club, guest):
    season = Season(club, best={"count": 1})
    for fields in ({"who": "attendance"}, {"who": "upset", "bonus": "0.5"}):
        page = season.admin.open(f"{season.path}/new-rule")
        page.press("Save the rule", {"name": fields["who"], **fields})
    night = club.tournament()
    for name, rating in {"Ada Ash": 900, "Ben Birch": 1000, "Cy Cedar": 800}.items():
        night.add(name, rating=rating, email=f"{name[0]}@example.com", send_confirmation=False)
    season.link(night)
    results.play(night, 1, ("Ada Ash", "1-0", "Ben Birch"), byes=[("Cy Cedar", "half_bye")])
    results.complete(night)
    world.run_background()
    assert season.points() == {"Ada Ash": "2.5", "Ben Birch": "1", "Cy Cedar": "0.5"}
    sheet = season.admin.get(season.bonuses_path(night))
    assert [Decimal(row["total"]) for row in sheet["rows"]] == [Decimal("1.5"), 0, 1]

    season.night({"Ben Birch": 3}, details={"Ben Birch": {"email": "B@example.com"}})
    assert season.points()["Ben Birch"] == "5"
    assert "1 counted" in guest.open(season.path).follow("Ben Birch").text
