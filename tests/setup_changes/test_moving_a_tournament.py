import pytest

from tests.support.person import field_errors


@pytest.fixture
def weekend(club):
    event = club.tournament(
        ends_on="2027-03-14",
        round_times=["2027-03-13T10:00", "2027-03-14T15:00"],
        registration_deadline="2027-03-12T18:00",
        changes_until="2027-03-13T09:00",
    )
    event.add_fee("20", available_from="2027-01-01T08:00", available_until="2027-03-01T12:00")
    code = {"code": "EARLY", "percent_off": "10", "available_until": "2027-02-01T12:00"}
    club.owner.post(f"{event.path}/promo-codes", code)
    return event


def times(event):
    shown = event.director.get(event.path)
    (fee,), (code,) = (
        shown["payment_options"],
        event.director.get(f"{event.path}/promo-codes")["items"],
    )
    found = [shown["ends_on"], *shown["round_times"], shown["registration_deadline"]]
    found += [shown["changes_until"], fee["available_until"], code["available_until"]]
    return [each[5:16] for each in found]


AS_SET_UP = [
    "03-14",
    "03-13T10:00",
    "03-14T15:00",
    "03-12T18:00",
    "03-13T09:00",
    "03-01T12:00",
    "02-01T12:00",
]
PUT_OFF = [
    "04-25",
    "04-24T10:00",
    "04-25T15:00",
    "04-23T18:00",
    "04-24T09:00",
    "04-12T12:00",
    "03-15T12:00",
]


def test_every_time_follows_the_first_day_either_way_but_a_fee_on_sale_stays_on_sale(weekend):
    moved = weekend.change(starts_on="2027-04-24")
    assert times(weekend) == PUT_OFF
    assert moved["payment_options"][0]["available_from"].startswith("2027-01-01T08:00")
    weekend.change(starts_on="2027-03-13")
    assert times(weekend) == AS_SET_UP


def test_every_time_keeps_its_hour_when_the_zone_is_corrected(weekend):
    page = weekend.director.open(f"{weekend.path}/details")
    page = page.press("Save", {"timezone": "America/Denver"})
    assert "These keep their hour in America/Denver: round times, the deadline" in page.text
    page.press("Save these changes")
    assert times(weekend) == AS_SET_UP
    assert weekend.director.get(weekend.path)["registration_deadline"].endswith("-07:00")


def test_the_page_says_what_moves_before_saving_and_emails_the_entrants(world, weekend):
    weekend.add("Ada Alder", email="ada@example.com", send_confirmation=False)
    typed = {"starts_on": "2027-04-24", "round_times.1": "2027-04-25T16:00"}
    page = weekend.director.open(f"{weekend.path}/details").press("Save", typed)
    assert ("These move 42 days later" in page.text, times(weekend)) == (True, AS_SET_UP)
    assert "Email the 1 entrant what has changed" in page.text
    page.press("Save these changes", {"email_entrants": "true"})
    assert times(weekend) == [*PUT_OFF[:2], "04-25T16:00", *PUT_OFF[3:]]
    world.run_background(), world.run_schedule()
    (letter,) = world.mail_to("ada@example.com")
    assert "Round 2: Sun, Apr 25, 2027, 4:00 pm CDT." in letter["text"]


def test_a_script_can_preview_a_move_and_can_move_only_the_first_day(weekend):
    change = {"starts_on": "2027-03-12", "keep_times": True}
    preview = weekend.director.post(f"{weekend.path}/change-previews", change)
    assert preview["consequences"][1].startswith("These stay where they are: the last day,")
    assert (weekend.change(**change)["starts_on"], times(weekend)) == ("2027-03-12", AS_SET_UP)


def test_a_round_before_the_first_day_is_refused_and_one_after_the_last_is_pointed_out(free_event):
    early = free_event.director.call(
        "PATCH", free_event.path, {"round_times": ["2026-03-13T10:00"]}
    )
    assert field_errors(early) == {"round_times.0": "Round 1 cannot start before the first day."}
    assert free_event.change(round_times=["2028-03-13T10:00"])["warnings"] == [
        "Round 1 starts after the last day, Sat, Mar 13, 2027."
    ]


def test_a_past_date_and_twin_sections_are_pointed_out_before_they_are_saved(club):
    typed = {"name": "Blitz", "starts_on": "2026-03-13"}
    page = club.owner.open(f"{club.path}/new-tournament").press("Create", typed)
    assert "Fri, Mar 13, 2026 is in the past" in page.text
    assert club.owner.get(f"{club.path}/tournaments")["items"] == []
    page = page.press("Create it anyway").follow("Setup").follow("Sections")
    assert "More than one section is called Open" in page.press("Add", {"name": "open"}).text


def test_the_director_is_told_once_the_only_fee_has_expired(club, free_event):
    free_event.add_fee("20", available_until="2027-01-02T12:00")
    assert "Every entry fee for Open has expired" in club.owner.open(f"{free_event.path}/fees").text
    assert "the last one has expired" in club.owner.open("/").text


def test_answers_stay_when_the_fee_that_asked_for_them_is_removed(club, free_event):
    lunch = free_event.add_fee("8", "With lunch", pay_at_venue=True)["id"]
    allergies = free_event.ask("Allergies", payment_option_id=lunch)
    free_event.ask("Drink", payment_option_id=lunch)
    entry = free_event.add("Ada Alder", payment_option_id=lunch, answers={allergies: "Peanuts"})
    club.owner.delete(f"{free_event.path}/payment-options/{lunch}")
    page = club.owner.open(f"{free_event.path}/registrations/{entry['id']}/edit")
    assert "Allergies Peanuts" in page.press("Save", {"grade": "4"}).text
    (row,) = free_event.exported()
    assert (row["Allergies"], "Drink" in row) == ("Peanuts", False)
    assert club.owner.get(free_event.path)["custom_fields"] == []


def test_entries_that_a_change_leaves_outside_the_rules_are_pointed_out(club):
    event = club.tournament(rounds=5)
    event.add("Ada Alder", rating=1700, byes=[{"round": 5}]), event.add("Ben Birch", rating=900)
    page = club.owner.open(f"{event.path}/sections/{event.section_id}")
    said = page.press("Save", {"max_rating": "1599", "capacity": "1"}).text
    assert "It has 2 players for 1 seat. They all stay. 1 player will be outside" in said
    preview = club.owner.post(f"{event.path}/change-previews", {"rounds": 4})
    assert preview["consequences"] == ["The rounds that go have 1 bye booked."]
