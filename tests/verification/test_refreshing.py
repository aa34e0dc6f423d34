from datetime import date

from chalicelib.ratings.models import Service
from chalicelib.ratings.pacing import LIMITS, Priority
from chalicelib.verification import refresh
from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.person import refusal
from tests.support.ratings import (
    PRIYA,
    WREN,
    add_members,
    change_section,
    edit,
    entry_of,
    minutes_pass,
)
from tests.support.roster import Roster


def report(event):
    event.club.world.run_background()
    return event.director.get(f"{event.path}/ratings")


def refreshed(event):
    event.director.post(f"{event.path}/ratings/refresh")
    return report(event)


def names(listed):
    return [each["name"] for each in listed]


def test_a_refresh_lists_changes_misfits_and_memberships_and_they_can_be_emailed(world, free_event):
    change_section(free_event, max_rating=1599)
    free_event.enter("Priya Vellanki", email="priya@example.com", uscf_id=PRIYA)
    free_event.enter("Milo Fenwright", email="milo@example.com", uscf_id="99200004")
    edit(free_event, free_event.add("Hannelore Quist", uscf_id="99200006"), uscf_rating=1450)
    world.ratings.person("Priya").uscf["R"] = 1620
    world.ratings.person("Priya").member_until = date(2027, 3, 13)  # the last day
    world.ratings.person("Milo").member_until = date(2027, 3, 12)
    world.ratings.person("Quist").uscf["R"] = 1300

    free_event.director.open(f"{free_event.path}/ratings").press("Refresh ratings")
    ratings = report(free_event)
    [change] = ratings["refresh"]["changes"]
    assert (change["rating_before"], change["rating_after"]) == (1512, 1620)
    assert entry_of(free_event, "Hannelore Quist")["uscf_rating"] == 1450
    assert names(ratings["misfits"]) == ["Priya Vellanki"]
    assert names(ratings["memberships"]) == ["Milo Fenwright", "Hannelore Quist"]

    page = free_event.director.open(f"{free_event.path}/ratings")
    assert "1512 → 1620" in page.text
    assert "membership expired on Sun, Aug 31, 2025" in page.text
    for about in ("membership", "membership", "section"):
        page.press(f"Email 1 player about their {about}")
    minutes_pass(world)
    [_, to_milo], [_, to_priya] = (world.mail_to(f"{n}@example.com") for n in ("milo", "priya"))
    assert "runs only to Fri, Mar 12, 2027" in to_milo["text"]
    assert "Rated 1620, and Open is for" in to_priya["text"]


def test_a_long_refresh_shows_progress_and_goes_on_when_it_has_turns(
    world, free_event, monkeypatch
):
    for number, uscf_id in enumerate(add_members(world.ratings, 5)):
        free_event.add(f"Member Number{number}", uscf_id=uscf_id)
    minutes_pass(world)
    monkeypatch.setitem(LIMITS[Service.USCHESS].per_minute, Priority.BULK, 3)
    monkeypatch.setattr(refresh, "ENTRIES_A_RUN", 2)
    refreshed(free_event)
    assert "3 of 5 players checked" in free_event.director.open(f"{free_event.path}/ratings").text
    minutes_pass(world)
    finished = report(free_event)["refresh"]
    assert (finished["done"], finished["unchecked"], bool(finished["finished_at"])) == (5, 0, True)
    assert len(world.ratings.uschess.paths) == 10


def test_a_refresh_goes_on_without_a_service_that_never_answers(world, free_event, monkeypatch):
    monkeypatch.setattr(refresh, "MOST_STALLS", 1)
    free_event.add("Wren McTavery", uscf_id=WREN)
    world.ratings.person("Wren").uscf["R"] = 2240
    world.ratings.lichess.health = Health.DOWN
    assert not refreshed(free_event)["refresh"]["finished_at"]
    minutes_pass(world)
    assert "FIDE did not answer" in free_event.director.open(f"{free_event.path}/ratings").text
    [wren] = free_event.entries()
    assert (wren["uscf_rating"], wren["fide_rating"]) == (2240, 2168)


def test_a_supplement_applies_to_those_who_have_entered_and_those_who_will(world, free_event):
    free_event.add("Priya Vellanki", uscf_id=PRIYA)
    page = free_event.director.open(f"{free_event.path}/ratings")
    page.press("Save", {"supplement": "2026-11"})
    free_event.enter("Wren McTavery", uscf_id=WREN)
    assert report(free_event)["supplement"] == "2026-11"
    assert [entry["uscf_rating"] for entry in free_event.entries()] == [1512 - 6, 2231 - 6]
    [row] = Roster(free_event, "Name,USCF ID\nMilo Fenwright,99200004").rows()
    assert row["player"]["uscf_rating"] == 804 - 6


def test_ratings_freeze_with_round_one(world, club):
    event = club.tournament(starts_on="2027-01-12", round_times=["2027-01-12T10:00"])
    priya = event.add("Priya Vellanki", uscf_id=PRIYA)
    world.wait(hours=21)  # 9 in the morning there
    assert not refreshed(event)["frozen"]
    world.wait(hours=1)
    world.ratings.person("Priya").uscf["R"] = 1620
    frozen = event.director.call("POST", f"{event.path}/ratings/refresh")
    assert refusal(frozen) == (409, "ratings_frozen")
    assert event.director.post(f"{event.path}/entries/{priya['id']}/verify")["uscf_rating"] == 1512
    assert event.add("Wren McTavery", uscf_id=WREN)["uscf_rating"] == 2231
