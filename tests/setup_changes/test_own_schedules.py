"""A section with its own rounds and times is reached by a change like any other."""

import pytest

from tests.support.results import section_path


@pytest.fixture
def event(club):
    times = ["2027-01-13T10:00", "2027-01-13T14:00"]
    event = club.tournament(
        sections=("Juniors", "Open"), starts_on="2027-01-13", round_times=times, bye_limit=1
    )
    event.change_section("Juniors", rounds=3, round_times=["2027-01-13T09:00"])
    return event


def juniors_start(event):
    return event.director.get(event.path)["sections"][0]["round_times"][0][:16]


def test_its_times_stay_when_only_the_first_day_moves(event):
    event.change(starts_on="2027-01-12", keep_times=True)
    assert juniors_start(event) == "2027-01-13T09:00"
    event.change(starts_on="2027-01-19")
    assert juniors_start(event) == "2027-01-20T09:00"


def test_the_letter_about_a_new_date_gives_its_own_time(world, event):
    event.add("Ada Alder", email="ada@example.com", send_confirmation=False)
    event.change(starts_on="2027-01-20", email_entrants=True)
    world.run_background()
    world.run_schedule()
    [letter] = world.mail_to("ada@example.com")
    assert "In Juniors, round 1: Wed, Jan 20, 2027, 9:00 am" in letter["text"]
    assert "In Open" not in letter["text"]


def test_changing_it_says_whom_that_affects_and_which_byes_go(event):
    event.add("Ada Alder", email="ada@example.com", byes=[{"round": 3}])
    page = event.director.open(f"{section_path(event)}/format")
    page = page.press("Save", {"rounds": "2", "round_times.0": "2027-01-14T09:00"})
    for said in ("1 bye booked", "Round 1 starts after the last day", "This affects 1 entrant"):
        assert said in page.text
    assert juniors_start(event) == "2027-01-13T09:00"
    page.press("Save these changes")
    assert juniors_start(event) == "2027-01-14T09:00"


def test_changing_it_offers_to_email_its_own_entrants_once(world, event):
    event.add("Ada Alder", email="ada@example.com", send_confirmation=False)
    open_id = event.director.get(event.path)["sections"][1]["id"]
    event.add("Ben Birch", email="ben@example.com", send_confirmation=False, section_id=open_id)
    event.change_section("Juniors", round_times=["2027-01-13T08:00"])
    page = event.director.open(f"{section_path(event)}/format")
    page = page.press("Save", {"round_times.0": "2027-01-13T09:30"})
    assert "Email the 1 entrant what has changed" in page.text
    saved = page.press("Save these changes", {"email_entrants": True})
    assert "the entrants are being emailed" in saved.text
    page.press("Save these changes", {"email_entrants": True})
    event.change_section("Juniors", time_control="G/25;d5", email_entrants=True)
    world.run_background()
    world.run_schedule()
    said = [each["text"] for each in world.mail_to("ada@example.com")]
    assert sorted(("9:30 am" in each, "G/25" in each) for each in said) == [
        (False, True),
        (True, False),
    ]
    assert world.mail_to("ben@example.com") == []


def test_the_reminder_and_the_cut_off_go_by_its_own_first_round(world, event):
    event.change(remind_day_before=True)
    order = event.enter("Ada Alder", email="ada@example.com")
    world.run_background()
    world.wait(days=1)
    world.run_schedule()
    world.run_schedule()  # letters to many wait for the next minute
    reminder = " ".join(world.mail_to("ada@example.com")[-1]["text"].split())
    assert "Round 1 in Juniors starts at 9:00 am CST. Round 1 in Open starts at 10:00" in reminder
    assert event.as_player(order)["can_change"]
    world.wait(hours=21, minutes=30)  # to 9:30
    assert not event.as_player(order)["can_change"]
