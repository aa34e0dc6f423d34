from datetime import date
from itertools import islice

import pytest

from chalicelib.series.models import Series


@pytest.mark.parametrize(
    ("frequency", "first", "following"),
    [
        ("weekly", "2027-01-12", ["2027-01-19", "2027-01-26"]),
        ("every_two_weeks", "2027-01-12", ["2027-01-26", "2027-02-09"]),
        ("monthly", "2027-01-12", ["2027-02-09", "2027-03-09"]),
        ("monthly", "2027-01-29", ["2027-02-26", "2027-03-26"]),
        ("monthly_last", "2027-03-26", ["2027-04-30", "2027-05-28"]),
        ("monthly_last", "2027-01-22", ["2027-02-26", "2027-03-26"]),
    ],
)
def test_a_series_keeps_its_weekday(frequency, first, following):
    series = Series(id="s", first_on=date.fromisoformat(first), frequency=frequency)
    assert [str(day) for day in islice(series.dates(), 2)] == following


@pytest.fixture
def club_night(club):
    event = club.tournament(starts_on="2027-01-12")
    club.owner.post(f"{event.path}/series", {"frequency": "every_two_weeks"})
    return event


def public_dates(club):
    listed = club.world.guest().get(f"{club.path}/tournaments")["items"]
    return sorted(each["starts_on"][5:] for each in listed)


def test_the_daily_function_makes_each_date_ahead_and_never_twice(world, club, club_night):
    assert public_dates(club) == ["01-12", "01-26", "02-09"]
    world.wait(days=9)
    world.run_schedule(), world.run_schedule()
    assert public_dates(club) == ["01-12", "01-26", "02-09", "02-23"]
    club.owner.delete(f"{club_night.path}/series")
    world.wait(days=14)
    world.run_schedule()
    assert public_dates(club)[-1] == "02-23"


def test_a_date_is_skipped_before_or_after_it_is_made(world, club, club_night):
    for day in ("2027-01-26", "2027-02-23"):
        club.owner.post(f"{club_night.path}/series/skip", {"on": day})
    world.wait(days=9)
    world.run_schedule()
    assert public_dates(club) == ["01-12", "02-09"]


def test_a_past_player_enters_the_next_one_in_one_step(world, club, club_night, guest):
    order = club_night.enter("Ada Tolbridge", team="Oak")
    world.wait(days=2)
    guest.open(order["entries"][0]["url"]).press("Enter again")
    following = club_night.as_player(order)["next_tournament_id"]
    [entry] = club.owner.get(f"/tournaments/{following}/entries")["items"]
    assert (entry["name"], entry["team"], entry["status"]) == ("Ada Tolbridge", "Oak", "registered")
    text = guest.open(order["entries"][0]["url"]).text
    assert ("Enter again" in text, "is already entered for" in text) == (False, True)


def test_a_series_needs_a_second_date_and_shows_one_that_is_cancelled(club):
    event = club.tournament(starts_on="2027-01-12")
    path, weekly = f"{event.path}/series", {"frequency": "weekly"}
    assert club.owner.call("POST", path, weekly | {"until": "2027-01-11"}).status_code == 422
    [made] = club.owner.post(path, weekly | {"until": "2027-01-19"})["coming"]
    club.owner.post(f"/tournaments/{made['tournament_id']}/cancellation", {"name": "Spring Open"})
    assert "Jan 19, 2027 Canceled" in club.owner.open(f"{event.path}/repeat").text


def test_the_prize_pages_say_which_dates_a_change_reaches(club, club_night):
    dates = club.owner.get(f"{club.path}/tournaments")["items"]
    later = max(dates, key=lambda each: each["starts_on"])["id"]
    page = club.owner.open(f"/tournaments/{later}/prize-lists")
    assert "Changes to prizes are for this date only" in page.text
    assert "already open keep their own prizes" in page.follow("the first date’s prizes").text
