import csv
import io

from tests.support import results
from tests.support.faults import recording_calls
from tests.support.person import field_errors, refusal
from tests.support.seasons import EVERYONE, WINNER, Season


def test_only_completed_events_count_and_a_correction_follows(world, club):
    season = Season(club, base={"table": [10, 6]})
    night = season.night({"Ada Ash": 2, "Ben Birch": 1}, completed=False)
    assert season.points() == {}
    results.complete(night)
    world.run_background()
    assert season.points() == {"Ada Ash": "10", "Ben Birch": "6"}
    results.reopen(night)
    world.run_background()
    assert season.points() == {}
    results.place(night, {"Ben Birch": 2, "Ada Ash": 1})
    results.complete(night)
    world.run_background()
    assert season.points() == {"Ben Birch": "10", "Ada Ash": "6"}
    season.admin.patch(night.path, {"name": "Blitz"})
    world.run_background()
    assert "The last was Blitz" in season.admin.open(season.path).text
    season.admin.delete(f"{season.path}/events/{night.id}")
    assert season.points() == {}


def test_the_leaderboard_shows_movement_progress_and_which_results_count(world, club, guest):
    season = Season(club, best={"percent": 50}, rules=[EVERYONE], fields=[{"name": "=Quiz"}])
    first = season.night({"Ada Ash": 2, "Ben Birch": 1})
    season.night({"Ben Birch": 3})
    season.try_award(first, ("Ben Birch", "quiz", "-0.5"))
    board = guest.get(f"{season.path}/leaderboard")
    assert [(r["name"], r["movement"]) for r in board["items"]] == [
        ("Ben Birch", 1),
        ("Ada Ash", -1),
    ]
    assert (board["results_that_count"], board["leaders"][0]["points"]) == (1, ["1.5", "3.5"])

    ben = guest.get(f"{season.path}/players/{season.player_id('Ben Birch')}")
    assert [(each["counted"], each["total"]) for each in ben["events"]] == [
        (False, "1.5"),
        (True, "4"),
    ]
    page = guest.open(season.path)
    heads = [tip.text for tip in page.html.select(".tip")]
    assert heads == ["Base", "=Quiz", "Turning up", "All bonuses", "Points"]
    assert "Excluded" in page.follow("Ben Birch").text

    exported = guest.call("GET", f"{season.path}/leaderboard.csv").data.decode("utf-8-sig")
    line = next(csv.DictReader(io.StringIO(exported)))
    assert (line["Player"], line["B1: =Quiz"], line["Points"]) == ("Ben Birch", "-0.5", "3.5")

    with recording_calls(world.ctx) as calls:
        assert "Ben Birch" in club.owner.open(season.path).text
    assert 0 < len(calls) <= 5


def test_completed_events_keep_their_rules_until_the_admin_recomputes(world, club):
    season = Season(club, rules=[WINNER])
    night = season.night({"Ada Ash": 2, "Ben Birch": 1})
    rule = f"{season.path}/rules/{season.created['rules'][0]['id']}"
    trial = season.admin.post(f"{season.path}/rule-trials", {"bonus": 5, "top": 2, "stacks": False})
    assert [each["held_back_by"] for each in trial["recipients"]] == ["Winner", None]
    season.admin.patch(rule, {"from_place": 2, "to_place": "last"})

    preview = season.admin.open(season.path).follow("See what recomputing would change")
    assert "Ben Birch 2 → 1 1 → 3" in preview.text
    assert "recomputing" not in preview.press("Keep them as they are").text
    results.reopen(night)
    results.complete(night)
    world.run_background()
    assert season.points() == {"Ada Ash": "4", "Ben Birch": "1"}

    seen = season.admin.get(f"{season.path}/recomputation")
    stale = {"recompute": True, "version": seen["version"] - 1}
    refused = season.admin.call("POST", f"{season.path}/recomputation", stale)
    assert refusal(refused) == (409, "edit_conflict")
    season.admin.post(f"{season.path}/recomputation", stale | {"version": seen["version"]})
    assert season.points() == {each["name"]: each["points_then"] for each in seen["players"]}


def test_a_closed_season_stands_still_and_its_copy_starts_empty(world, club):
    dates = {"starts_on": "2027-01-01", "ends_on": "2028-02-29"}
    season = Season(club, name="League 2027", rules=[EVERYONE], **dates)
    night = season.night({"Ada Ash": 2})
    season.admin.post(f"{season.path}/close")
    results.reopen(night)
    world.run_background()
    assert season.points() == {"Ada Ash": "3"}
    assert refusal(season.try_award(night, ("Ada Ash", None, 1))) == (409, "season_closed")

    copy = season.admin.post(f"{season.path}/copies")
    assert (copy["name"], copy["ends_on"], copy["closed"]) == ("League 2028", "2029-02-28", False)
    assert copy["rules"] == season.created["rules"]
    assert season.admin.get(f"/seasons/{copy['id']}/events")["items"] == []

    season.admin.post(f"{season.path}/reopen")
    assert season.points() == {}
    season.admin.delete(season.path)
    world.run_background()
    assert not [item for item in world.stored() if season.id in item["pk"]["S"]]


def test_a_linked_series_brings_its_dates_within_the_season_now_and_later(world, club):
    first = club.tournament(starts_on="2027-01-12")
    club.owner.post(f"{first.path}/series", {"frequency": "weekly"})
    world.run_background()
    season = Season(club, starts_on="2027-01-15", ends_on="2027-04-01")
    linked = len(season.link(first, whole_series=True)["items"])
    world.wait(weeks=9)
    world.run_schedule()
    days = [each["held_on"] for each in club.owner.get(f"{season.path}/events")["items"]]
    assert (days[0], days[-1], len(days) > linked) == ("2027-01-19", "2027-03-30", True)
    club.owner.post(f"{first.path}/series/skip", {"on": days[-1]})
    assert club.owner.get(f"{season.path}/events")["items"][-1]["state"] == "cancelled"


def test_a_season_takes_only_its_own_clubs_tournaments(world, club):
    season, other = Season(club), world.club(stripe=False).tournament()
    reply = season.admin.call("POST", f"{season.path}/events", {"tournament_id": other.id})
    assert "tournament_id" in field_errors(reply)
    assert season.admin.call("GET", season.bonuses_path(other)).status_code == 404


def test_a_draft_is_for_admins_and_a_private_season_for_members(club, guest):
    season, member = Season(club, draft=True, public_viewing=False), club.member("member")

    def seen_by(person):
        parts = ("", "/leaderboard", "/leaderboard.csv", "/events", "/prizes")
        statuses = {person.call("GET", season.path + part).status_code for part in parts}
        return statuses, len(person.get(f"{club.path}/seasons")["items"])

    assert (seen_by(member), seen_by(club.owner)) == (({403}, 0), ({200}, 1))
    season.admin.patch(season.path, {"draft": False})
    assert (seen_by(guest), seen_by(member)) == (({401}, 0), ({200}, 1))
