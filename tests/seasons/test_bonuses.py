from tests.support import results
from tests.support.person import accepted, field_errors, refusal
from tests.support.seasons import EVERYONE, WINNER, Season

SCORES = {"Ada Ash": 2, "Ben Birch": 1}


def test_bonuses_are_saved_early_switched_off_without_loss_and_corrected_later(world, club):
    season = Season(club, rules=[WINNER], fields=[{"name": "Quiz"}])
    night = season.night(SCORES, completed=False)
    sheet = accepted(season.try_award(night, ("Ada Ash", "quiz", "1"), ("Ada Ash", None, "-0.5")))
    assert (sheet["provisional"], sheet["rows"][0]["total"], season.points()) == (True, "2.5", {})
    results.complete(night)
    world.run_background()
    assert season.points()["Ada Ash"] == "4.5"

    off = {"fields": {"quiz": False}, "rules": {sheet["rules"][0]["id"]: False}}
    ada = accepted(season.try_award(night, **off))["rows"][0]
    assert (ada["manual"], ada["total"], season.points()["Ada Ash"]) == (
        {"quiz": "1"},
        "-0.5",
        "1.5",
    )
    assert (
        "switched off"
        in field_errors(season.try_award(night, ("Ada Ash", "quiz", 2)))["cells.0.value"]
    )
    accepted(season.try_award(night, ("Ada Ash", None, 0), fields={"quiz": True}))
    assert season.points()["Ada Ash"] == "3"

    [latest, *_] = season.admin.get(f"{season.path}/activity")["items"]
    change = {"player_name": "Ada Ash", "field": "Extra bonus", "before": "-0.5", "after": "0"}
    assert (latest["by"], latest["bonuses"]) == (season.admin.email, [change])


def test_saving_is_all_or_nothing_and_only_when_something_changed(world, club):
    season = Season(club, fields=[{"name": "2027"}])
    night = season.night(SCORES)
    before = world.stored()
    good = ("Ada Ash", None, 1)
    assert "cells.1.value" in field_errors(
        season.try_award(night, good, ("Ben Birch", None, "0.25"))
    )
    assert "cells.1.field" in field_errors(season.try_award(night, good, ("Ben Birch", "bar", 1)))
    assert refusal(season.try_award(night, good, version=7)) == (409, "edit_conflict")
    page = season.admin.open(season.bonuses_path(night))
    assert "Nothing was changed" in page.press("Save").text
    ada, ben = (f"values.{night.entry_ids[name]}._2027" for name in SCORES)
    page = page.press("Save", {ada: "1,5", ben: "lots"})
    assert ("as a number" in page.error_at(ben), world.stored() == before) == (True, True)
    assert "saved" in page.press("Save", {ben: ""}).text
    assert season.points() == {"Ada Ash": "3.5", "Ben Birch": "1"}


def test_a_substitute_takes_the_slots_points_and_the_replaced_player_can_have_a_bonus(world, club):
    season = Season(club, rules=[EVERYONE])
    night = season.night(SCORES, completed=False)
    season.admin.delete(f"{results.section_path(night)}/results")
    results.play(night, 1, ("Ada", "1-0", "Ben"))
    change = {"replaced_entry_id": night.entry_ids["Ada Ash"], "from_round": 2}
    change["entry_id"] = night.add("Cy Cedar")["id"]
    season.admin.post(f"{results.section_path(night)}/substitutions", change)
    results.play(night, 2, ("Cy", "1-0", "Ben"))
    results.complete(night)
    world.run_background()
    rows = accepted(season.try_award(night, ("Ada Ash", None, "0.5")))["rows"]
    assert [(row["name"], row["points"], row["replaced_by"]) for row in rows[:2]] == [
        ("Cy Cedar", "2", None),
        ("Ada Ash", None, "Cy Cedar"),
    ]
    assert season.points() == {"Cy Cedar": "3", "Ben Birch": "1", "Ada Ash": "0.5"}


def test_an_outside_bonus_is_given_corrected_and_removed_from_the_seasons_page(club, guest):
    season = Season(club, best={"count": 1})
    season.night({"Ada Ash": 2})
    page = season.admin.open(f"{season.path}/outside").press("Add the field", {"name": "Arena"})
    ada = season.player_id("Ada Ash")
    page = page.press(
        "Give the bonus", {"player_id": ada, "value": "1", "comment": "Won on Friday"}
    )
    assert season.points() == {"Ada Ash": "3"}
    page = page.follow("Won on Friday").press("Save", {"value": "-1.5"})
    said = "Arena Mon, Jan 11, 2027 · Won on Friday -1.5 Total -1.5"
    assert said in guest.open(f"{season.path}/players/{ada}").text
    field = season.admin.open(page.html.select_one("a[href*='/fields/']")["href"])
    assert "Remove the bonuses" in field.press("Remove the field").text
    page.follow("Won on Friday").press("Remove the bonus")
    assert season.points() == {"Ada Ash": "2"}


def test_rules_are_written_tried_and_reordered_without_scripts(club):
    season = Season(club, rules=[EVERYONE])
    filters = {
        "who": "filters",
        "when.0.on": "place_in_group",
        "when.0.op": "=",
        "when.0.value": "1",
    }
    page = season.admin.open(f"{season.path}/new-rule").press("Try the rule", filters)
    assert "Each player who is 1st among those players gets 1 point." in page.text
    page = page.press("Save the rule", {"name": "First", "match": "any"})
    assert "needs AND" in page.error_at("when")
    page = page.press("Save the rule", {"match": "all"}).press("Move First up")
    page.follow("Turning up").press("Save the rule", {"bonus": "0.5"})
    rules = season.admin.get(season.path)["rules"]
    assert [(rule["name"], rule["bonus"]) for rule in rules] == [
        ("First", "1"),
        ("Turning up", "0.5"),
    ]
