from datetime import date

import pytest

from chalicelib.starting_points.start import next_time
from tests.support.club import Event
from tests.support.person import field_errors, refusal

CREATE = "Create the tournament"


def opened(club, label):
    return club.owner.open(f"{club.path}/new-tournament").follow(label)


def made_by(page):
    assert page.path.endswith("/registrations"), page.text
    return page.person.get(page.path.removesuffix("/registrations"))


def tournaments_of(club):
    return club.owner.get(f"{club.path}/tournaments")["items"]


def pick(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_one_save_makes_a_weekend_swiss_whose_times_and_fees_follow_the_first_day(club):
    typed = {"starts_on": "2027-03-13", "sections.1.capacity": "40", "chief_td_id": "12345678"}
    made = made_by(opened(club, "Weekend Swiss").press(CREATE, typed))
    assert pick(made["sections"], "name", "max_rating", "capacity", "rated_by") == [
        ("Open", None, None, ["uschess"]),
        ("Under 1800", 1799, 40, ["uschess"]),
        ("Under 1400", 1399, None, ["uschess"]),
    ]
    assert (made["ends_on"], made["rounds"], made["bye_limit"]) == ("2027-03-14", 5, 2)
    assert made["round_times"][2:4] == ["2027-03-13T18:00:00-06:00", "2027-03-14T10:00:00-05:00"]
    public = club.world.guest().open(f"/tournaments/{made['id']}").text
    assert "$60 by Mar 6, then $75" in public
    assert "$30, for re-entries" in public
    assert "Riverbend Chess Club Open" in public


def test_a_scholastic_asks_for_school_and_grade_and_has_its_trophies(club):
    made = made_by(opened(club, "Scholastic").press(CREATE, {"trophies.scores_counted": "3"}))
    event = Event(club, made)
    assert pick(made["sections"], "max_grade", "team_mates")[0] == ("3", "never")
    assert made["team_orders"]
    assert field_errors(event.try_enter()).keys() == {"entries.0.team", "entries.0.grade"}
    lists = club.owner.get(f"{event.path}/prize-lists")["items"]
    assert [(e["kind"], len(e["amounts"])) for e in lists] == [*[("general", 5)] * 4, ("school", 3)]
    assert club.owner.get(f"{event.path}/scoring")["team_best_scores"] == 3


def test_a_club_night_has_a_round_each_week_at_the_same_hour(club):
    typed = {"starts_on": "2027-03-02", "weeks": "3", "weekly_at": "18:30"}
    made = made_by(opened(club, "Club night").press(CREATE, typed))
    assert (made["ends_on"], made["payment_options"]) == ("2027-03-16", [])
    assert made["round_times"][1:] == ["2027-03-09T18:30:00-06:00", "2027-03-16T18:30:00-05:00"]


def test_a_club_with_no_stripe_is_told_that_its_fees_are_paid_at_the_venue(world):
    page = opened(world.club(stripe=False), "Quads")
    assert "pay you at the venue" in page.text
    made = made_by(page.press("Add a section").press(CREATE, {"sections.1.name": "Juniors"}))
    assert pick(made["payment_options"], "pay_at_venue") == [(True,)]
    assert pick(made["sections"], "format") == [("quads",), ("quads",)]


def test_rows_come_and_go_without_javascript_and_nothing_typed_is_lost(club):
    page = opened(club, "Weekend Swiss").press("Remove Under 1800", {"name": "Winter Open"})
    page = page.press("Remove the last round").press("Remove Early entry")
    page = page.press("Remove Late entry").press("Add a section").press("Add a fee")
    fee = {"payment_options.1.description": "Members", "payment_options.1.amount": "0.10"}
    page = page.press(CREATE, fee | {"sections.1.capacity": "many", "round_days.1": "0"})
    assert "whole number" in page.error_at("sections.1.capacity")
    assert "at least 1" in page.error_at("round_days.1")
    page = page.press(CREATE, {"sections.1.capacity": "", "round_days.1": "1"})
    assert "under $0.50" in page.error_at("payment_options.1.amount")
    assert tournaments_of(club) == []
    made = made_by(page.press(CREATE, {"payment_options.1.amount": "10"}))
    assert (made["name"], made["rounds"]) == ("Winter Open", 4)
    assert pick(made["sections"], "name") == [("Open",), ("Under 1400",)]
    assert pick(made["payment_options"], "description") == [("Re-entry",), ("Members",)]
    assert pick(made["bye_rules"], "round", "ask_before_round") == [(4, 3)]


def test_a_form_sent_twice_or_opened_again_makes_one_tournament(club):
    page = opened(club, "Quads")
    first, second = page.press(CREATE), page.press(CREATE)
    assert (second.path, "had already created it" in second.text) == (first.path, True)
    assert "already has" in opened(club, "Quads").press(CREATE).error_at("name")
    assert len(tournaments_of(club)) == 1


def test_a_gap_between_fees_is_queried_and_a_draft_then_stays_a_draft(club):
    typed = {"starts_on": "2027-03-13", "payment_options.0.available_until": "2027-03-01"}
    page = opened(club, "Weekend Swiss").press("Save as a draft", typed)
    assert "No regular entry fee is on offer from Tue, Mar 2" in page.text
    assert made_by(page.press("Create it anyway"))["draft"]


def test_an_earlier_event_is_carried_whole_with_what_was_changed_on_the_page(club):
    times = {"round_times": ["2027-03-13T10:00", None], "ends_on": "2027-03-14"}
    event = club.tournament(name="Open 2027", sections=["Open", "Reserve"], capacity=8, **times)
    event.change_section(rated_by=["uschess"], min_age=18)
    event.add_fee("0", "GMs", only_for={"titles": ["GM"]}, available_until="2027-03-06T18:00")
    event.add_fee("20", "Entry")
    event.add_fee("10", "Reserve entry", section_id=event.sections["Reserve"])
    event.ask("Lunch")
    club.owner.post(f"{event.path}/promo-codes", {"code": "CLUB", "percent_off": "10"})
    club.owner.post(f"{event.path}/prize-lists", {"amounts": ["100"]})
    copy = club.owner.post(f"{event.path}/copies", {"starts_on": "2027-06-05"})
    page = club.owner.open(f"{club.path}/new-tournament/{event.id}")
    same = made_by(page.press(CREATE, {"starts_on": "2027-06-05", "name": "Again"}))
    assert {name for name in same if same[name] != copy[name]} == {"id", "name", "url", "short_url"}

    page = opened(club, "An earlier event").follow("Mar 13").press("Remove Reserve")
    made = made_by(page.press(CREATE, {"payment_options.1.amount": "25"}))
    club.world.run_background()
    assert pick(made["payment_options"], "description", "amount") == [
        ("GMs", "0.00"),
        ("Entry", "25.00"),
    ]
    for carried in ("promo-codes", "prize-lists"):
        assert len(club.owner.get(f"/tournaments/{made['id']}/{carried}")["items"]) == 1


def test_a_script_sends_only_what_differs_and_cannot_start_from_another_clubs_event(club):
    def start(point, **more):
        body = {"name": "Ladder", "starts_on": "2027-03-02", **more}
        return club.owner.call("POST", f"{club.path}/starting-points/{point}/tournaments", body)

    assert refusal(start(club.world.club(stripe=False).tournament().id)) == (404, "not_found")
    upside_down = [{"name": "A", "min_rating": 1800, "max_rating": 1400}]
    assert field_errors(start("quads", sections=upside_down)).keys() == {"sections.0.max_rating"}
    sections, rated = [{"name": "A", "fields": {"team": None}}], {"rated_by": ["uschess"]}
    made = start("club-night", rounds=2, sections=sections, every_section=rated).json
    assert made["sections"][0]["fields"]["team"] == "optional"
    assert (made["ends_on"], made["sections"][0]["rated_by"]) == ("2027-03-09", ["uschess"])


@pytest.mark.parametrize(
    ("was_on", "suggested"),
    [("2026-03-14", "2027-03-13"), ("2024-03-16", "2027-03-13"), ("2027-01-05", "2027-01-12")],
)
def test_the_suggested_day_is_the_same_weekday_and_still_to_come(was_on, suggested):
    assert str(next_time(date.fromisoformat(was_on), today=date(2027, 1, 11))) == suggested


@pytest.mark.parametrize("kind", ["Weekend Swiss", "Scholastic"])
def test_a_us_chess_rated_event_takes_its_rules_where_the_club_has_chosen_none(club, kind):
    made = made_by(opened(club, kind).press(CREATE, {"rated": "uschess"}))
    path = f"/tournaments/{made['id']}"
    assert club.owner.get(f"{path}/scoring")["rules"] == "uschess"
    assert club.owner.get(f"{path}/prizes")["terms"][0].startswith("US Chess rules")
