import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from tests.support.club import Event
from tests.support.person import field_errors, refusal


@pytest.fixture
def weekly(club):
    """One Swiss on March 2, 9 and 16. The clocks change on the 14th."""
    wanted = {"name": "Tuesday Swiss", "starts_on": "2027-03-02", "rounds": 3}
    return Event(
        club, club.owner.post(f"{club.path}/starting-points/club-night/tournaments", wanted)
    )


def in_the_feed(club):
    events = Calendar.from_ical(club.owner.call("GET", f"{club.path}/calendar.ics").data).events
    return [(str(each.start)[5:], (each.end - each.start).days) for each in events]


def test_one_night_moves_and_another_is_canceled_once_and_entrants_are_told(world, club, weekly):
    weekly.add("Ada Ash", email="ada@example.com", send_confirmation=False)
    page = club.owner.open(f"{weekly.path}/registrations").follow("Move or cancel")
    page.press("Move it", {"on": "2027-03-02", "to": "2027-03-04"})
    statuses = [page.press("Cancel that night", {"on": "2027-03-09"}).status for _ in range(2)]
    assert (statuses, in_the_feed(club)) == ([200, 409], [("03-04", 1), ("03-16", 1), ("03-23", 1)])
    now = club.owner.get(weekly.path)
    assert (now["starts_on"], now["ends_on"]) == ("2027-03-04", "2027-03-23")
    assert "Round 1 of 3: Thu, Mar 4" in world.guest().open(club.path).text
    world.run_background(), world.run_schedule()
    emails = {each["subject"]: each["text"] for each in world.mail_to("ada@example.com")}
    assert "no play on Tue, Mar 2" in emails["Tuesday Swiss: Round 1 moves to Thu, Mar 4, 2027"]
    canceled = emails["Tuesday Swiss: No play on Tue, Mar 9, 2027"]
    assert "Round 3: Tue, Mar 23, 2027, 7:00 pm" in canceled
    assert "Nights: Mar 4, Mar 16, Mar 23" in canceled
    files = [each["attachments"]["tournament.ics"] for each in world.mail_to("ada@example.com")]
    days = [str(each.start)[5:] for each in Calendar.from_ical(files[-1]).events]
    assert days == ["03-04", "03-16", "03-23"]


def test_a_deadline_follows_its_night_and_an_added_night_is_on_the_usual_day(club, weekly):
    weekly.change(registration_deadline="2027-03-02T18:30")
    for on, to in (("03-02", "03-04"), ("03-04", "03-02"), ("03-16", "03-18")):
        club.owner.post(f"{weekly.path}/nights/move", {"on": f"2027-{on}", "to": f"2027-{to}"})
    club.owner.post(f"{weekly.path}/nights/cancel", {"on": "2027-03-02"})
    assert in_the_feed(club) == [("03-09", 1), ("03-18", 1), ("03-23", 1)]
    details = club.owner.get(weekly.path)
    assert datetime.fromisoformat(details["registration_deadline"]) == datetime(
        2027, 3, 9, 18, 30, tzinfo=ZoneInfo(details["timezone"])
    )


def test_each_night_has_its_reminder_and_can_be_canceled_the_day_after(world, club):
    wanted = {"name": "Swiss", "starts_on": "2027-01-13", "rounds": 3, "remind_day_before": True}
    path = f"{club.path}/starting-points/club-night/tournaments"
    weekly = Event(club, club.owner.post(path, wanted))
    ada = weekly.add("Ada Ash", email="ada@example.com", send_confirmation=False)
    away = {"email": "ben@example.com", "byes": [{"round": 2, "kind": "half"}]}
    weekly.add("Ben Birch", send_confirmation=False, **away)

    def reminders(name):
        emails = world.mail_to(f"{name}@example.com")
        return [re.search(r"Round \d of .*", each["text"])[0] for each in emails]

    world.wait(days=1), world.run_schedule(), world.run_schedule()
    club.owner.post(f"{weekly.path}/entries/{ada['id']}/no-show")
    world.wait(days=7), world.run_schedule(), world.run_schedule()
    both = [f"Round {number} of Swiss is tomorrow at 7:00 pm CST." for number in (1, 2)]
    assert (reminders("ada"), reminders("ben")) == (both, both[:1])
    world.wait(days=2)
    club.owner.open(f"{weekly.path}/nights").press("Cancel that night", {"on": "2027-01-20"})
    assert in_the_feed(club) == [("01-13", 1), ("01-27", 1), ("02-03", 1)]


def test_a_night_stays_between_its_neighbors(club, weekly):
    path = f"{weekly.path}/nights/move"
    for day in ("2027-03-16", "2027-03-01", "2027-03-09", "2026-01-01"):
        assert "to" in field_errors(club.owner.call("POST", path, {"on": "2027-03-09", "to": day}))
    page = club.owner.open(f"{weekly.path}/nights")
    page = page.press("Move it", {"on": "2027-03-09", "to": "2027-03-17"})
    assert "after Tue, Mar 2, 2027 and before Tue, Mar 16, 2027" in page.text
    assert page.html.select("#cancel [selected][value^='2027']") == []
    off_day = {"on": "2027-03-10", "to": "2027-03-11"}
    assert refusal(club.owner.call("POST", path, off_day)) == (409, "not_a_night")


def test_each_week_the_desk_starts_afresh_and_pairs_those_who_came(club, weekly):
    for name in ("Ada Ash", "Ben Birch", "Cy Cedar"):
        weekly.add(name)
    desk = club.owner.open(f"{weekly.path}/check-in").press("Check in Ada").press("Check in Ben")
    desk.press("Pair the 2 who are here").press("Publish")
    assert "Start check-in" not in club.owner.open(desk.path).text
    boards = club.owner.open(f"{weekly.path}/boards").press("on board 1")
    played = club.owner.call("POST", f"{weekly.path}/nights/cancel", {"on": "2027-03-02"})
    assert refusal(played) == (409, "has_results")
    desk = boards.follow("Check players in again").press("Start check-in for round 2")
    draft = desk.press("Check in Ada").press("Check in Cy").press("Pair the 2 who are here")
    assert ("Cy Cedar" in draft.text, "Ben Birch" in draft.text) == (True, False)


def test_separate_nights_need_a_weekly_schedule(club):
    wanted = {"name": "Open", "starts_on": "2027-03-06", "separate_nights": True}
    reply = club.owner.call(
        "POST", f"{club.path}/starting-points/weekend-swiss/tournaments", wanted
    )
    assert "separate_nights" in field_errors(reply)
