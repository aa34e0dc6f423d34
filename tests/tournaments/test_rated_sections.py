import pytest

from chalicelib.tournaments.time_controls import read_time_control
from tests.support.person import Person, accepted


@pytest.mark.parametrize(
    ("spelled", "typings"),
    [
        (
            "G/45;d5",
            ["G/45 d5", "g45d5", "G/45,d/5", "G45 TD5", "G/45 delay 5", "G/45+5s delay"],
        ),
        ("G/45;d5", ["Game in 45 minutes, with a 5-second delay", "45 min, 5 sec delay"]),
        ("G/90;+30", ["G/90+30", "G/90; inc30", "90+30", "90'+30\"", "90 min + 30 sec/move"]),
        ("G/90;+30", ["G/90 i30", "90 minutes plus 30 seconds increment", "G/90 inc/30"]),
        ("G/3;+2", ["3+2", "3|2", "G/3 +2"]),
        ("G/60;d0", ["G/60", "G/60 d0", "60 minutes", "1 hour", "G/60, no delay"]),
        ("40/90,SD/30;d5", ["40/90, SD/30; d5", "40/90 G/30 d5", "40/90 d5 SD30 d5"]),
        ("40/90,SD/30;+30", ["40/90+30, SD/30+30", "90 minutes for 40 moves, then 30 min, +30"]),
        ("40/120,SD/60;d10", ["40/2, SD/1 d10", "40 moves in 2 hours, then 1 hour, d10"]),
        ("40/120,20/60,SD/30;d0", ["40/120 20/60 SD/30"]),
    ],
)
def test_a_time_control_is_read_however_it_is_typed(spelled, typings):
    assert {each: str(read_time_control(each)) for each in [spelled, *typings]} == dict.fromkeys(
        [spelled, *typings], spelled
    )


@pytest.mark.parametrize(
    "typed",
    ["", "Rapid", "G/30 or G/45", "G/30, G/60", "40/90", "G/0", "G/45 d5 +10", "Rd 1 G/30", "d5"],
)
def test_what_is_not_wholly_understood_is_not_guessed_at(typed):
    assert read_time_control(typed) is None


def test_minutes_and_seconds_together_give_the_us_chess_system():
    expected = {
        "G/61 d5": "Regular", "G/60 d5": "Dual", "G/25 d5": "Dual", "G/24 d5": "Quick",
        "G/8 d3": "Quick", "G/10": "Blitz", "3+2": "Blitz", "G/4": None, "2+3": None, "4+10": None,
        "40/30 SD/31 d5": "Regular",
    }  # fmt: skip
    assert {each: read_time_control(each).us_chess_speed for each in expected} == expected


def test_old_free_text_stays_and_new_text_for_a_rated_section_must_be_understood(club):
    event = club.tournament(time_control="Leisurely")
    assert event.change_section(rated_by=["nwsrs", "uschess"])["time_control_as_read"] is None
    assert event.change(time_control="Leisurely", city="Salem")["time_control"] == "Leisurely"
    refused = event.director.call("PATCH", event.path, {"time_control": "Brisk"})
    assert [each["code"] for each in refused.json["errors"]] == ["unreadable_time_control"]
    section = event.change_section(time_control="G/45 d5")
    assert section["rated"] == "Rated by US Chess (Dual) and NWSRS"
    assert section["time_control_as_read"]["in_words"] == (
        "45 minutes for the game, with a 5-second delay"
    )
    assert section["rated"] in Person().open(event.path).text


def test_a_rated_section_takes_an_id_or_word_that_there_is_none_yet(free_event):
    free_event.change_section(rated_by=["uschess"])
    typed = {"entries.0.name": "Ada Alder", "email": "ada@example.com"}
    refused = Person().open(f"{free_event.path}/register").press("Register", typed)
    assert "Enter the US Chess ID" in refused.error_at("entries.0.uscf_id")
    entered = refused.press("Register", {"entries.0.not_a_member_yet.uschess": "true"})
    assert "Ada Alder: This entry has no US Chess ID yet. Renew or join" in entered.text
    mine = entered.follow("Ada Alder")
    assert "no US Chess ID yet. Renew or join" in mine.text
    assert mine.follow("Change this entry").press("Save", {"notes": "Late"}).status == 200
    accepted(free_event.try_enter("Wren McTavery", uscf_id="99100001", not_a_member_yet=[]))
    assert [(each["state"], each["fide_federation"]) for each in free_event.entries()] == [
        (None, None),
        ("WA", "USA"),
    ]
    listed = free_event.director.open(f"{free_event.path}/registrations?ids=true&expiry=true")
    assert "No US Chess ID" in listed.text
    assert "US Chess 99100001" in listed.text
    assert "2099" in listed.text


def test_one_page_sets_up_rating_and_then_asks_for_what_the_report_needs(club, free_event):
    club.owner.open(f"{club.path}/settings").press("Save", {"other_td_ids": "12345678, 23456789"})
    page = club.owner.open(f"{free_event.path}/rating-setup")
    assert "Chief TD" not in page.text
    rated = {f"sections.{free_event.section_id}.rated_by.uschess": "true", "time_control": "3+2"}
    page = page.press("Save", rated)
    assert "G/3;+2 is 3 minutes for the game" in page.text
    assert "it is the club’s: 12345678, 23456789" in page.text
    assert page.press("Save", {"state": "Oregon"}).error_at("state")
    page.press("Save", {"state": "or", "chief_td_id": "12345678"})
    saved = club.owner.get(free_event.path)
    assert (saved["state"], saved["sections"][0]["rated"]) == ("OR", "Rated by US Chess (Blitz)")
