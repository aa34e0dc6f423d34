import pytest

from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.tournaments.suggest_section import is_settled_by_grade, section_by_grade
from tests.support.roster import Roster
from tests.support.scholastic import tournament_of

CHILDREN = "Name,Grade\nAda Ash,2\nBen Birch,5\nCy Cedar,"


def sections_of(roster):
    names = {section_id: name for name, section_id in roster.event.sections.items()}
    return [names.get(row["section_id"]) for row in roster.rows()]


@pytest.mark.parametrize(
    ("sections", "grade", "placed", "is_settled"),
    [
        (["K-3", "K-8"], "Pre-K", "K-3", True),
        (["Kindergarten", "K-3"], "K", "Kindergarten", True),
        (["Grade 4", "5th Grade", "K-8"], "4", "Grade 4", True),
        (["Grade 4", "5th Grade", "K-8"], "5", "5th Grade", True),
        (["1st-3rd Grade", "K-8"], "2", "1st-3rd Grade", True),
        (["K-3", "Parents"], "7", "Parents", False),
        (["Girls K-5", "K-8"], "4", "Girls K-5", False),
        ([{"name": "K-5", "only_gender": "Female"}, "K-8"], "4", "K-5", False),
        (["K-3 U400", "K-8"], "2", "K-3 U400", False),
        ([{"name": "K-3 U400", "max_rating": 399}, "K-8"], "2", "K-3 U400", True),
        (["Ages 6-9", "Ages 10-12"], "7", None, False),
        (["Open", {"name": "Masters", "admits_unrated": False}], "7", None, False),
    ],
)
def test_a_grade_settles_only_a_section_that_asks_nothing_else(sections, grade, placed, is_settled):
    event = tournament_of(*({"name": each} if isinstance(each, str) else each for each in sections))
    child = PlayerDetails(name=parse_name("Ada Ash"), grade=grade)
    section = section_by_grade(event, event.sections, child)
    assert (section and section.name) == placed
    assert bool(section and is_settled_by_grade(section, child)) is is_settled


def test_a_script_that_does_not_ask_for_it_is_asked_for_the_section(club):
    roster = Roster(club.tournament(sections=["K-3", "K-8"]), CHILDREN)
    assert roster.states() == [("error", False)] * 3
    assert roster.get("/summary")["unknown_sections"] == [""]


def test_the_director_names_one_section_for_all_and_goes_back_to_grades(club):
    event = club.tournament(sections=["K-3", "Open"])
    roster = Roster(event, CHILDREN, by_grade=True)
    assert roster.notes() == [
        "",
        "Check that Open is right. A grade alone does not settle it.",
        "Say which section this player is in.",
    ]
    assert roster.get("/summary")["unknown_sections"] == []
    assert "2 rows name no section" in roster.page().text
    roster.page().press("Check the rows again", {"sections.0.section_id": event.sections["Open"]})
    assert sections_of(roster) == ["Open"] * 3
    roster.page().press("Check the rows again", {"sections.0.section_id": "by-grade"})
    assert sections_of(roster) == ["K-3", "Open", None]


def test_a_grade_that_is_corrected_on_the_rows_page_moves_the_child(club):
    roster = Roster(club.tournament(sections=["K-3", "K-8"]), CHILDREN, by_grade=True)
    roster.director.open(f"{roster.path}/rows/2").press("Save and check", {"cells.grade": "6"})
    assert sections_of(roster) == ["K-8", "K-8", None]


def test_a_newer_list_moves_only_a_child_with_a_new_grade_who_is_not_playing_up(club):
    event = club.tournament(sections=["K-3", "K-8"])
    first = "Name,Grade,Section\nAda Ash,2,K-8\nBen Birch,3,K-3\nCy Cedar,1,K-8\nDi Dale,,K-3"
    Roster(event, first).finish()
    newer = Roster(event, "Name,Grade\nAda Ash,2\nBen Birch,4\nCy Cedar,2\nDi Dale,", by_grade=True)
    changes = [[change["new"] for change in row["changes"]] for row in newer.rows()]
    assert changes == [[], ["K-8", "4"], ["2"], []]
    assert sections_of(newer) == ["K-8", "K-8", "K-8", "K-3"]
