from collections import Counter

import pytest
from icalendar import Calendar

from tests.support.club import Event
from tests.support.members import Membership
from tests.support.person import field_errors, refusal

NAMES = ["Ada Ash", "Ben Birch", "Cy Cedar", "Di Dogwood", "Ed Elm"]


@pytest.fixture
def nights(club):
    """January 12 and 26, and February 9."""
    first = club.tournament(
        name="Club Night", starts_on="2027-01-12", round_times=["2027-01-12T19:00"]
    )
    coming = club.owner.post(f"{first.path}/series", {"frequency": "every_two_weeks"})["coming"]
    later = (club.owner.get(f"/tournaments/{each['tournament_id']}") for each in coming[:2])
    return [first, *(Event(club, each) for each in later)]


@pytest.fixture
def second(world, nights):
    """Ada has entered it, and Ben is a regular who has not."""
    for name in NAMES[:2]:
        nights[0].add(name, email=f"{name[:3].lower().strip()}@example.com")
    world.run_background()
    nights[1].add("Ada Ash", email="ada@example.com")
    world.run_background()
    return nights[1]


def test_the_first_date_lists_members_beside_the_players_of_other_events(world, club, nights):
    club.tournament(starts_on="2027-01-11").add("Ben Birch")
    Membership(world, club).in_cash("Ada Ash")
    world.run_background()
    desk = club.owner.open(f"{nights[0].path}/check-in")
    assert [each.text for each in desk.html.select("#desk .who")] == ["Ada Ash", "Ben Birch"]


def news_for(world, address, word):
    world.run_background(), world.run_schedule()
    return [each for each in world.mail_to(address) if word in each["subject"]]


def feed_of(club):
    events = Calendar.from_ical(club.owner.call("GET", f"{club.path}/calendar.ics").data).events
    return {str(each.start): str(each["status"]) for each in events}


def test_a_date_moved_twice_over_tells_entrants_and_regulars_once(world, club, second):
    page = club.owner.open(f"{second.path}/date")
    for _ in range(2):
        assert "Moved from Jan 26" in page.press("Move it", {"to": "2027-01-28"}).text
    [entrant] = news_for(world, "ada@example.com", "A new date")
    [regular] = news_for(world, "ben@example.com", "moves to Thu, Jan 28")
    assert all("Round 1: Thu, Jan 28, 2027, 7:00 pm" in each["text"] for each in (entrant, regular))
    assert news_for(world, "ada@example.com", "moves to") == []
    assert list(feed_of(club)) == ["2027-01-12", "2027-01-28", "2027-02-09"]


def test_a_date_is_not_moved_into_the_past_or_onto_another(club, second):
    for day in ("2026-12-01", "2027-01-12", "2027-02-09", "2027-02-23"):
        assert "to" in field_errors(
            club.owner.call("POST", f"{second.path}/series/move", {"to": day})
        )
    assert refusal(club.owner.call("POST", f"{club.tournament().path}/series/cancel", {}))[0] == 404


def test_a_canceled_date_stays_in_the_calendar_and_names_the_next(world, club, second):
    page = club.owner.open(f"{second.path}/date")
    for _ in range(2):
        assert "Jan 26, 2027 is canceled" in page.press("Cancel Tue", {"message": "Snow."}).text
    for address in ("ada@example.com", "ben@example.com"):
        [email] = news_for(world, address, "Jan 26")
        assert ("Snow." in email["text"], "next date is Tue, Feb 9" in email["text"]) == (
            True,
            True,
        )
    assert list(feed_of(club).values()) == ["CONFIRMED", "CANCELLED", "CONFIRMED"]
    assert "The next is Tue, Feb 9" in world.guest().open(second.path).text


def test_a_planned_date_can_be_opened_early_and_only_once(club, nights):
    page = club.owner.open(f"{nights[0].path}/repeat")
    for _ in range(2):
        page.press("Open now: Tue, Mar 9")
    assert list(feed_of(club))[3:] == ["2027-03-09"]
    off_day = club.owner.call("POST", f"{nights[0].path}/series/open", {"on": "2027-03-10"})
    assert "on" in field_errors(off_day)


def test_the_desk_checks_in_a_regular_who_entered_meanwhile_and_says_why_one_is_refused(
    world, club, nights, second
):
    desk = club.owner.open(f"{second.path}/check-in")
    second.add("Ben Birch", email="ben@example.com")
    world.run_background()
    assert "Here: Ben Birch" in desk.press("Check in Ben Birch").reply.text
    assert len(second.entries()) == 2

    nights[2].change_section(capacity=1)
    desk = club.owner.open(f"{nights[2].path}/check-in").press("Check in Ada Ash")
    refused = desk.press("Check in Ben Birch")
    assert (refused.status, "Tap their name" in refused.text) == (409, True)


def test_pairing_from_the_desk_leaves_out_whoever_has_not_come(world, club, second):
    second.add("Cy Cedar")
    desk = club.owner.open(f"{second.path}/check-in").press("Check in Ben Birch")
    rounds = desk.press("Check in Cy Cedar").press("Pair the 2 who are here")
    assert dict(second.statuses())["Ada Ash"] == "no_show"
    assert ("Ben Birch" in rounds.text, "Ada Ash" in rounds.text) == (True, False)
    rounds.press("Publish")
    club.owner.open(f"{second.path}/date").press("Cancel Tue")
    world.run_background()
    assert "This tournament is canceled" in world.guest().open(f"{second.path}/pairings").text


def test_one_round_a_date_brings_new_opponents_and_passes_the_bye_and_the_colors_around(
    world, club, nights
):
    games, byes, whites = [], [], Counter()
    for night in nights:
        for number, name in enumerate(NAMES):
            night.add(name, email=f"{number}@example.com", rating=1900 - 100 * number)
        world.run_background()
        first_round = f"{night.path}/sections/{night.section_id}/rounds/1"
        paired = club.owner.post(f"{first_round}/pairings", {})
        club.owner.post(f"{first_round}/publish", {})
        boards = [(each["white"]["name"], each["black"]["name"]) for each in paired["boards"]]
        for number, (white, black) in enumerate(boards, 1):
            assert whites[white] <= whites[black]
            whites.update({white: 1, black: -1})
            score = f"{first_round}/boards/{number}"
            assert club.owner.call("PUT", score, {"result": "1-0"}).status_code == 200
        games.append({*map(frozenset, boards)})
        byes += [each["player"]["name"] for each in paired["byes"]]
    assert (games[0] & games[1], games[1] & games[2]) == (set(), set())
    assert byes == ["Ed Elm", "Di Dogwood", "Cy Cedar"]
