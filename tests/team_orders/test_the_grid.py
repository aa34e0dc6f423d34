import re

import pytest

from chalicelib.core.errors import Invalid
from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.team_orders.pasted_list import read_pasted
from chalicelib.tournaments.suggest_section import suggested_section
from tests.support.coaching import COACH, Coached
from tests.support.person import SITE, Person
from tests.support.scholastic import tournament_of

BY_GRADE = tournament_of(
    {"name": "Open"},
    {"name": "K-3"},
    {"name": "Elementary", "max_grade": "5"},
    {"name": "6–8 Red"},
    {"name": "6-8 Blue"},
)


@pytest.mark.parametrize(
    ("grade", "section"),
    [("K", "K-3"), ("3", "K-3"), ("4", "Elementary"), ("7", None), ("9", "Open"), (None, None)],
)
def test_the_youngest_section_that_fits_is_suggested_unless_two_do(grade, section):
    found = suggested_section(BY_GRADE, PlayerDetails(name=parse_name("Ada Ash"), grade=grade))
    assert (found and found.name) == section


@pytest.mark.parametrize(
    "text",
    [
        "Name\tGrade\nAda Ash\t3\nBen Birch\tK",
        "Ada Ash\t3\nBen Birch\tK\n",
        "Ada Ash, 3rd\r\n\r\nBen Birch, kindergarten",
        "Our team\n\nLAST;FIRST;GRADE\nAsh;Ada;3\nBirch;Ben;k",
        "1. Ada Ash - 3rd grade\n2. Ben Birch (K)",
        "Ada Ash 3\nBen Birch K",
        "Ada\tAsh\t3\nBen\tBirch\tK",
    ],
)
def test_a_pasted_list_reads_the_same_however_it_is_laid_out(text):
    rows = read_pasted(BY_GRADE, text, 2027).rows
    assert [(row["name"], row.get("grade")) for row in rows] == [
        ("Ada Ash", "3"),
        ("Ben Birch", "K"),
    ]


def test_what_a_paste_could_not_give_is_said():
    pasted = read_pasted(BY_GRADE, "Name,Grade,Section\nAda Ash,3/4,K-3\nBen Birch,2,Tots", 2027)
    assert [row["section_id"] for row in pasted.rows] == ["K-3", None]
    assert [remark[:6] for remark in pasted.remarks] == ["Line 2", "Line 3"]
    with pytest.raises(Invalid):
        read_pasted(BY_GRADE, "Name,Grade", 2027)


def test_a_coach_pastes_checks_and_enters_a_list_and_sees_the_boards(world, club):
    event = club.tournament(fee="20.00", sections=["K-3", "4-8"])
    setup = event.director.open(f"{event.path}/coaches")
    setup.press("Save", {"team_orders": "true", "schools": "Alder Street\nBirch Hill"})
    page = Person().open(event.path).follow("Enter a team")
    about = {"team": "Alder Street", "email": COACH}
    pasted = "Name,Grade\nAda Ash,2\nZed Yew,4\nBen Birch,3"
    page = page.press("Add them to the list", about | {"pasted": pasted})
    page = page.press("Check the list", {"entries.1.remove": "true"}).press("Check the list")
    assert "K-3, 2 players at $20.00: Ada Ash, Ben Birch" in page.text
    assert event.taken() == 0
    team = page.press("Enter 2 players for $40.00")
    assert (page.press("Enter 2 players").path, event.taken()) == (team.path, 2)
    assert team.path in world.mail_to(COACH)[0]["text"]

    adding = team.follow("Add players")
    adding = adding.press("Check the list", {"entries.0.name": "Cy Cedar", "entries.0.grade": "5"})
    assert "Balance $60.00" in adding.press("Add 1 player for $20.00").text
    event.director.post(f"{event.path}/sections/{event.section_id}/rounds/1/pairings")
    world.run_background()
    event.director.post(f"{event.path}/sections/{event.section_id}/rounds/1/publish")
    world.run_background()
    assert Person().open(team.path).text.count("Board 1") == 2


def test_a_coach_starts_from_last_years_list_a_grade_higher(world, club):
    earlier = club.tournament(team_orders=True)
    Coached(earlier, [{"name": "Ada Ash", "grade": "2"}])
    copy = earlier.director.post(f"{earlier.path}/copies", {"starts_on": "2027-10-02"})
    page = Person().open(f"/tournaments/{copy['id']}/team-entry").follow("Start from it")
    page.press("Email me my lists", {"email": COACH})
    link = re.search(rf"{SITE}(\S+start_from\S+)", world.mail_to(COACH)[-1]["text"])[1]
    form = Person().open(link).values("Check the list")
    assert [form[each] for each in ("team", "entries.0.name", "entries.0.grade")] == [
        "Alder Street",
        "Ada Ash",
        "3",
    ]
    assert Person().open(f"{link}0").status == 404


def test_a_child_on_a_list_gets_the_fee_for_their_age(scholastic):
    scholastic.add_fee("12.00", "Under 10", only_for={"max_age": 9})
    about = {"team": "Alder Street", "email": COACH, "entries.1.name": "Ben Birch"}
    ada = {"entries.0.name": "Ada Ash", "entries.0.birth_date": "2019-02-03"}
    page = Person().open(scholastic.path).follow("Enter a team")
    assert page.html.select("[name='entries.0.birth_date']:not([required])")
    page.press("Check the list", about | ada).press("Enter 2 players for $32.00")
    assert [each["price"] for each in scholastic.entries()] == ["12.00", "20.00"]
