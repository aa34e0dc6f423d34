import pytest

from tests.support.club import Event
from tests.support.person import refusal


@pytest.fixture
def night(club):
    """The first of a series, with January 26 and February 9 already open."""
    event = club.tournament(
        starts_on="2027-01-12", round_times=["2027-01-12T19:00"], sections=["Open", "Novice"]
    )
    event.option = event.add_fee("5", pay_at_venue=True)
    club.owner.post(f"{event.path}/series", {"frequency": "every_two_weeks"})
    return event


def dates(night):
    return night.director.get(f"{night.path}/series")["coming"]


def made(night):
    ids = [each["tournament_id"] for each in dates(night) if each["tournament_id"]]
    return [night.director.get(f"/tournaments/{each}") for each in ids]


def make_the_next(world):
    world.wait(days=10)
    world.run_schedule()


def test_a_change_for_later_dates_reaches_open_and_new_ones_and_spares_their_own(
    world, club, night
):
    second = Event(club, made(night)[0])
    second.change(time_control="G/5", private=True)
    page = club.owner.open(f"{night.path}/details")
    typed = {"place": "The library", "round_times.0": "2027-01-12T18:30"}
    page = page.press("Save for this and later dates", typed).press("Save these changes")
    assert "Saved. 2 later dates changed too." in page.text
    club.owner.patch(
        f"{night.path}/payment-options/{night.option['id']}?dates=later", {"amount": "6"}
    )
    club.owner.post(f"{night.path}/sections?dates=later", {"name": "Blitz", "capacity": 8})
    club.owner.post(f"{night.path}/promo-codes?dates=later", {"code": "KIDS", "percent_off": "50"})
    make_the_next(world)
    later = made(night)
    assert [(t["round_times"][0][5:16], t["time_control"]) for t in later] == [
        ("01-26T18:30", "G/5"),
        ("02-09T18:30", None),
        ("02-23T18:30", None),
    ]
    for each in later:
        (code,) = club.owner.get(f"/tournaments/{each['id']}/promo-codes")["items"]
        fee, blitz = each["payment_options"][0], each["sections"][2]
        assert (each["place"], fee["amount"], blitz["capacity"], code["code"]) == (
            "The library",
            "6.00",
            8,
            "KIDS",
        )


def test_one_nights_changes_stay_with_that_night(world, club, night):
    club.owner.patch(f"{night.path}?dates=this", {"place": "The annex"})
    night.change_section(closed=True)
    night.change(time_control="G/30")  # as scripts have always changed the template
    make_the_next(world)
    new = made(night)[-1]
    assert (new["place"], new["sections"][0]["closed"], new["time_control"]) == (
        None,
        False,
        "G/30",
    )


def test_a_later_date_that_cannot_take_a_change_is_named_and_left_whole(club, night):
    novice = night.sections["Novice"]
    Event(club, made(night)[0]).add("Ada Alder", section_id=novice)
    page = club.owner.open(f"{night.path}/sections/{novice}")
    page = page.press("Remove the section for this and later dates")
    assert "Tue, Jan 26, 2027 stays as it was. Withdraw the players in Novice first." in page.text
    assert [len(each["sections"]) for each in made(night)] == [2, 1]
    assert "Withdraw the players" in dates(night)[0]["note"]


def test_moving_to_wednesday_takes_open_skipped_and_planned_dates_along(world, club, night):
    ids = [each["id"] for each in made(night)]
    Event(club, made(night)[1]).add("Ada Alder", email="ada@example.com", send_confirmation=False)
    club.owner.post(f"{night.path}/series/skip", {"on": "2027-02-23"})
    move = {"starts_on": "2027-01-27", "email_entrants": True}
    club.owner.patch(f"/tournaments/{ids[0]}?dates=later", move)
    assert [(d["on"][5:], d["tournament_id"], d["skipped"]) for d in dates(night)[:4]] == [
        ("01-27", ids[0], False),
        ("02-10", ids[1], False),
        ("02-24", None, True),
        ("03-10", None, False),
    ]
    assert made(night)[1]["round_times"][0].startswith("2027-02-10T19:00")
    world.run_background(), world.run_schedule()
    assert (
        "Wed, Feb 10, 2027, in place of Tue, Feb 9" in world.mail_to("ada@example.com")[0]["text"]
    )


def test_a_monthly_series_moves_to_the_second_wednesday_and_keeps_its_last_date(club):
    event = club.tournament(starts_on="2027-08-10")
    club.owner.post(f"{event.path}/series", {"frequency": "monthly", "until": "2027-10-12"})
    club.owner.patch(f"{event.path}?dates=later", {"starts_on": "2027-08-11"})
    assert [each["on"] for each in dates(event)] == ["2027-09-08", "2027-10-13"]


def test_a_date_moved_by_itself_is_listed_under_its_new_day(club, night):
    Event(club, made(night)[0]).change(starts_on="2027-01-28")
    assert [(d["on"][5:], d["planned_on"][5:]) for d in dates(night)[:2]] == [
        ("01-28", "01-26"),
        ("02-09", "02-09"),
    ]
    assert club.owner.post(f"{night.path}/series/skip", {"on": "2027-01-28"})["coming"][0][
        "skipped"
    ]


def test_an_earlier_last_date_calls_off_empty_dates_until_it_is_put_back(club, night):
    ids = [each["id"] for each in made(night)]
    Event(club, made(night)[0]).add("Ada Alder")
    page = club.owner.open(f"{night.path}/repeat").press("Save", {"until": "2027-01-20"})
    assert "Jan 26, 2027 is no longer one of the series’ dates, but it stays" in page.text
    assert "Feb 9, 2027 is called off." in page.text
    page = page.press("Save these changes")
    assert [each["id"] for each in made(night)] == ids[:1]
    page.press("Save", {"until": ""})
    assert [(each["id"], each["registration_open"]) for each in made(night)] == [
        (each, True) for each in ids
    ]
    assert dates(night)[0]["note"] is None


def test_skipping_an_open_date_asks_first_and_restoring_brings_back_its_link(club, night):
    before = made(night)[0]
    page = club.owner.open(f"{night.path}/repeat").press("Skip Tue, Jan 26")
    assert (page.text.count("Check this first"), dates(night)[0]["skipped"]) == (1, False)
    page = page.press("Skip this date")
    assert club.owner.get(f"/tournaments/{before['id']}")["cancelled"]
    page.press("Restore Tue, Jan 26")
    assert made(night)[0] | {"version": 0} == before | {"version": 0}


def test_a_date_that_holds_money_cannot_be_skipped(club, night):
    second = Event(club, made(night)[0])
    entry = second.add("Ada Alder")
    club.owner.post(f"{second.path}/entries/{entry['id']}/payments", {"amount": "5"})
    second.withdraw(entry)
    skipping = club.owner.call("POST", f"{night.path}/series/skip", {"on": "2027-01-26"})
    assert refusal(skipping) == (409, "has_payments")
