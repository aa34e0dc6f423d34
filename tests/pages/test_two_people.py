"""Two people have one form open, and both save."""

from chalicelib.pages.controls import controls_in
from chalicelib.pages.merging import merge
from tests.support.results import play, scores, section_path
from tests.support.seasons import Season


def boards(*rows):
    cells = ("white", "black", "result")
    return {
        f"boards.{at}.{cell}": value
        for at, row in enumerate(rows)
        for cell, value in zip(cells, row, strict=True)
    }


def merged(opened, mine, theirs):
    html = "".join(f'<input name="{n}" value="{v}" aria-label="{n}">' for n, v in theirs.items())
    fields, clashes = merge(opened, mine, controls_in(html)[0])
    return {n: v for n, v in fields.items() if v}, [clash.field for clash in clashes]


AB, CD, EMPTY = ("A", "B", ""), ("C", "D", ""), ("", "", "")
A_WON, C_WON = ("A", "B", "1-0"), ("C", "D", "1-0")


def test_a_result_follows_its_players_when_a_board_above_is_removed():
    assert merged(boards(AB, CD), boards(AB, C_WON), boards(CD, EMPTY)) == (boards(C_WON), [])


def test_boards_that_two_people_pair_in_an_empty_round_are_all_kept():
    assert merged({}, boards(A_WON, EMPTY), boards(C_WON, EMPTY)) == (boards(A_WON, C_WON), [])


def test_a_result_is_never_laid_over_colors_that_someone_else_swapped():
    assert merged(boards(AB), boards(A_WON), boards(("B", "A", ""))) == (
        boards(A_WON),
        ["boards.0.white", "boards.0.black", "boards.0.result"],
    )


def test_a_board_that_one_removes_stays_removed():
    assert merged(boards(AB, CD), boards(EMPTY, CD), boards(AB, C_WON)) == (boards(C_WON), [])


def test_the_same_change_by_both_is_no_clash():
    assert merged({"a": "1"}, {"a": "2 "}, {"a": "2"})[1] == []


def test_the_price_that_a_person_saw_is_not_replaced_by_a_newer_one():
    latest = controls_in('<input type="hidden" name="expected_total" value="30.00">')[0]
    assert merge({}, {"expected_total": "25.00"}, latest) == ({"expected_total": "25.00"}, [])


def test_each_saves_only_the_settings_that_they_changed(free_event):
    free_event.change(rounds=2)
    page = free_event.director.open(f"{free_event.path}/details")
    third = [None, None, "2027-03-13T15:00"]
    free_event.change(place="The library", rounds=3, round_times=third, private=True)
    page = page.press("Save", {"name": ""}).press("Save", {"name": "Spring Rapid"})
    saved = free_event.director.get(free_event.path)
    assert (saved["name"], saved["place"], saved["private"]) == (
        "Spring Rapid",
        "The library",
        True,
    )
    assert saved["round_times"] == [None, None, "2027-03-13T15:00:00-06:00"]


def test_a_clash_shows_both_values_by_name_and_a_second_save_keeps_the_rest(club):
    event = club.tournament(sections=["Open", "Reserve", "Novice"])
    entry = event.add("Ada Alder")
    page = event.director.open(f"{event.path}/registrations/{entry['id']}/edit")
    theirs = {"section_id": event.sections["Reserve"], "team": "Oak School"}
    event.director.patch(f"{event.path}/entries/{entry['id']}", theirs)
    page = page.press("Save", {"section_id": event.sections["Novice"], "grade": "4"})
    assert (page.status, page.error_at("section_id")) == (
        409,
        "Section: someone else saved “Reserve”, and you have “Novice”.",
    )
    page.press("Save")
    (saved,) = event.entries()
    assert (saved["section_id"], saved["team"], saved["grade"]) == (
        event.sections["Novice"],
        "Oak School",
        "4",
    )


def test_one_parents_new_phone_number_leaves_the_bye_that_the_other_asked_for(club, guest):
    event = club.tournament(rounds=3, bye_limit=1)
    entry = event.enter("Ada Alder")["entries"][0]
    change = f"{event.path}/my-entries/{entry['id']}/change?token={entry['token']}"
    first, second = guest.open(change), guest.open(change)
    first.press("Save", {"byes.r2": "half"})
    second.press("Save", {"phone": "312-555-0142"})
    (saved,) = event.entries()
    assert (saved["byes"], saved["phone"]) == ([{"round": 2, "kind": "half"}], "312-555-0142")


def test_two_tabs_save_different_boards_of_a_round(free_event):
    for name in ("Ada Alder", "Ben Birch", "Cy Cedar", "Di Dogwood"):
        free_event.add(name)
    play(free_event, 1, ("Ada", None, "Ben"), ("Cy", None, "Dogwood"))
    page = free_event.director.open(f"{section_path(free_event)}/rounds/1")
    page.press("Save round 1", {"boards.0.result": "1-0"})
    page.press("Save round 1", {"boards.1.result": "0-1"})
    assert dict(scores(free_event)[:2]) == {"Ada Alder": "1", "Di Dogwood": "1"}
    assert page.press("Save round 1", {"boards.0.result": "0-1"}).error_at("boards.0.result") == (
        "Result on board 1: someone else saved “1–0”, and you have “0–1”."
    )


def test_two_tabs_save_different_cells_of_a_bonus_sheet(club):
    season = Season(club)
    night = season.night({"Ada Alder": 1, "Ben Birch": 0}, completed=False)
    ada, ben = (f"values.{entry_id}._" for entry_id in night.entry_ids.values())
    page = club.owner.open(season.bonuses_path(night))
    page.press("Save", {ada: "2"})
    page.press("Save", {ben: "3"})
    saved = club.owner.open(season.bonuses_path(night)).values("Save")
    assert (float(saved[ada]), float(saved[ben])) == (2, 3)


def test_a_rule_that_was_tried_out_still_merges_with_anothers_change(club):
    season = Season(club)
    rule = club.owner.post(f"{season.path}/rules", {"name": "Turning up", "bonus": "1"})
    page = club.owner.open(f"{season.path}/rules/{rule['id']}")
    page.press("Save", {"name": "Being there"})
    page.press("Try", {"bonus": "2"}).press("Save")
    saved = club.owner.open(f"{season.path}/rules/{rule['id']}").values("Save")
    assert (saved["name"], float(saved["bonus"])) == ("Being there", 2)
