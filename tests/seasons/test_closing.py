import pytest

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.seasons.board.season_file import SeasonFile
from chalicelib.seasons.editing.manage import next_years_name
from tests.support.faults import recording_calls
from tests.support.results import complete, place, reopen
from tests.support.seasons import WINNER, Season


def test_closing_lists_what_is_unfinished_and_pages_then_say_what_was_left_out(world, club):
    season = Season(club, base={"table": [10, 6]}, starts_on="2027-02-02")
    season.night({"Ada Ash": 2, "Ben Birch": 1})
    second = season.night({"Ben Birch": 2})
    reopen(second)
    world.run_background()
    club.owner.patch(season.path, {"base": {"table": [3, 1]}})
    rule = club.owner.post(f"{season.path}/rules", WINNER)
    unfinished = club.owner.get(f"{season.path}/unfinished")["items"]
    assert [(said.partition(":")[0], "Night 1" in said) for said in unfinished] == [
        ("Not completed, and so left out", False),
        ("Not recomputed since the rules changed", True),
        ("Counted, though outside the season’s dates", True),
    ]
    scoring = club.owner.open(season.path).text.partition("How it is scored")[2]
    made, to_come = scoring.split("In events still to come", 1)
    assert ("In 1 event" in made, "10" in made, "10" in to_come) == (True, True, False)

    club.owner.open(f"{season.path}/settings").press("Close the season anyway")
    complete(second)
    world.run_background()
    assert "Left out: not completed at closing" in club.owner.open(f"{season.path}/events").text
    assert "This tournament does not count" in club.owner.open(f"{second.path}/seasons").text
    for path in ("prize-lists", "recompute", f"rules/{rule['id']}"):
        page = club.owner.open(f"{season.path}/{path}").html
        assert page.select("main form") == page.select("fieldset[disabled] form") != []


def test_a_night_completed_just_before_closing_counts_and_a_cancelled_one_does_not(world, club):
    season = Season(club)
    cancelled = season.night({"Ada Ash": 2})
    club.owner.post(f"{cancelled.path}/cancellation", {"name": "Night 1"})
    world.run_background()
    assert season.points() == {}
    complete(season.night({"Ben Birch": 1}, completed=False))
    assert club.owner.post(f"{season.path}/complete")["closed"]
    assert season.points() == {"Ben Birch": "1"}


def test_closing_takes_in_a_correction_and_a_cancellation_that_are_still_in_the_queue(club):
    season = Season(club)
    corrected, cancelled = season.night({"Ada Ash": 2}), season.night({"Ben Birch": 1})
    reopen(corrected)
    place(corrected, {"Ada Ash": 3})
    complete(corrected)
    assert "stop counting in every open" in club.owner.open(f"{cancelled.path}/cancellation").text
    club.owner.post(f"{cancelled.path}/cancellation", {"name": "Night 2"})
    club.owner.post(f"{season.path}/close")
    assert season.points() == {"Ada Ash": "3"}


def test_a_second_copy_to_next_year_is_the_first_one(club):
    season = Season(club)
    page = club.owner.open(f"{season.path}/settings")
    for _ in range(2):
        page.press("Copy to next year")
    assert len(club.owner.get(f"{club.path}/seasons")["items"]) == 2
    assert "has been copied to" in club.owner.open(f"{season.path}/settings").text
    assert club.owner.post(f"{season.path}/copies", {"name": "Blitz"})["name"] == "Blitz"


@pytest.mark.parametrize(
    ("name", "later"),
    [
        ("League 25/26", "League 26/27"),
        ("League ’25–’26", "League ’26–’27"),
        ("Ages 10-11 2026", "Ages 10-11 2027"),
        ("G/25-30", "G/25-30 (next year)"),
    ],
)
def test_short_years_in_a_name_move_on_too(name, later):
    assert next_years_name(name) == later


def test_an_opened_row_reads_one_piece_and_says_why_a_result_is_excluded(world, club, guest):
    season = Season(club, best={"count": 1})
    season.night({"Ada Ash": 3})
    season.try_award(season.night({"Ada Ash": 2}), ("Ada Ash", None, "5"))
    path = f"{season.path}/players/{season.player_id('Ada Ash')}"
    worked_out = guest.get(path)
    world.run_background()
    with recording_calls(world.ctx) as calls:
        assert guest.get(path) == worked_out
    assert "RESULTS-OF-SEASON" in str(calls)
    assert "BOOK-OF-SEASON" not in str(calls)
    assert [(each["total"], each["counted"]) for each in worked_out["events"]] == [
        ("3", True),
        ("7", False),
    ]
    assert "Only the best 1 result counts. They are chosen by base points" in guest.open(path).text


def test_a_season_file_has_no_more_players_than_a_season():
    standings = [{"player": f"P{n}", "points": 1} for n in range(5001)]
    with pytest.raises(Invalid) as refused:
        decode(SeasonFile, {"base": {}, "events": [{"id": 1, "standings": standings}]})
    assert "at most 5,000 players" in refused.value.message


def test_a_season_and_a_tournament_take_the_same_requests_for_prizes(club):
    director = club.owner
    for path in (Season(club).path, club.tournament().path):
        private = {"name": "Fee waiver", "directors_only": True}
        category = director.post(f"{path}/categories", private)
        assert director.get(f"{path}/categories")["items"][0]["is_public"] is False
        lists = f"{path}/prize-lists"
        first = director.post(lists, {"amounts": ["10"]})["id"]
        director.post(lists, {"kind": "category", "category_id": category["id"], "amounts": ["5"]})
        for move, on_top in [({"position": 2}, "Fee waiver"), ({"direction": "up"}, "Overall")]:
            director.post(f"{lists}/{first}/move", move)
            assert director.get(lists)["items"][0]["title"] == on_top
        assert director.call("POST", f"{lists}/{first}/move", {}).status_code == 422
        assert director.patch(f"{path}/prize-rules", {"cumulative": True})["cumulative"]
        assert director.get(f"{path}/winners")["fund"] == "15.00"
