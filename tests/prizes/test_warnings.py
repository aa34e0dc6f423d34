"""What directors are told about awards, and what the public is not."""

from tests.support.person import Person
from tests.support.prize_files import prizes, settle, why
from tests.support.prizes import add_category, add_list, awards, finish, winners
from tests.support.results import complete, section_path


def test_one_who_has_less_for_being_eligible_is_explained_with_the_real_figures():
    lists = prizes("Open", 90, 30, method="shared"), prizes("U1600", 50)
    outcome = settle("Ann 3, Bo 3, Cy 3 U1600", *lists)
    assert outcome.warnings == [
        "Cy has $50.00 by taking another list’s prize, while Ann has $60.00 in Open on the same "
        "score."
    ]
    assert outcome.warnings[0] in why(outcome, "Cy")


def test_a_hort_explanation_names_the_tied_player_who_took_a_class_prize():
    lists = prizes("Open", 90, 30, method="hort"), prizes("U1600", 50)
    outcome = settle("Ann 3, Bo 3, Cy 3 U1600", *lists)
    assert "left out of the division: Cy (wins in U1600)" in why(outcome, "Ann")


def test_a_limit_that_makes_a_lower_place_pay_more_is_pointed_out():
    outcome = settle("Ann 3 New, Bo 2", prizes("Open", 105, 50), limits={"New": 75})
    assert outcome.warnings == ["Ann has $75.00, while Bo has $80.00 in Open from lower down."]


def test_ordinary_awards_draw_no_warning():
    lists = prizes("Open", 90, 30, method="hort"), prizes("U1600", 100)
    assert settle("Ann 4, Bo 3, Cy 3, Di 1 U1600", *lists).warnings == []


def test_best_female_names_those_with_no_gender_on_record_and_their_links_open(free_event):
    event = free_event
    finish(event, {"Ada Ash": (3, {}), "Bea Birch": (2, {"gender": "Female"})})
    add_list(event, "20", kind="best_female")
    assert awards(event)["warnings"] == [
        "Best Female Performance leaves out Ada Ash, with no gender on record."
    ]
    girls = add_category(event, "Girls", criteria={"gender": "Female"})
    page = event.director.open(f"{event.path}/categories/{girls['id']}")
    assert page.follow("Ada Ash").status == 200


def test_the_fund_counts_each_quad_before_results_and_no_removed_section(club):
    event = club.tournament(sections=["Quads", "Blitz"])
    for name in "ABCDEFGH":
        event.add(f"{name}na {name}sh", section_id=event.sections["Quads"])
    event.director.post(f"{section_path(event, 'Quads')}/tables", {"kind": "quads"})
    add_list(event, "40", section_id=event.sections["Quads"])
    add_list(event, "5", section_id=event.sections["Blitz"])
    event.director.delete(section_path(event, "Blitz"))
    assert Person().get(f"{event.path}/winners")["fund"] == awards(event)["fund"] == "80.00"
    assert "its section has been removed" in awards(event)["warnings"][0]


def test_the_public_is_not_told_who_is_in_a_private_category_nor_a_hidden_school(free_event):
    event = free_event
    finish(event, {"Ada Ash": (3, {"team": "Alder Street"})})
    private = add_category(event, "Fee waiver", directors_only=True)
    assert add_list(event, "20", category_id=private["id"])["kind"] == "category"
    add_list(event, "10", kind="team")
    complete(event)
    assert winners(awards(event))["Fee waiver"] == [("Ada Ash", "20.00")]
    public = winners(Person().get(f"{event.path}/winners"))
    assert public == {"Fee waiver": [(None, "20.00")], "Teams": [(None, "10.00")]}
