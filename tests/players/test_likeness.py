from datetime import date

import pytest

from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.models import Player, PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.players.schools import is_same_school

MARCH, JULY, OCTOBER = date(2026, 3, 7), date(2026, 7, 11), date(2026, 10, 3)
THIRD = {"team": "Alder Street", "grade": "3"}
BORN = {"birth_date": "2017-04-02"}


def details(name="Lucía Marsh", **about):
    return PlayerDetails(name=parse_name(name), **about)


def club_of(*people):
    players = (Player.stranger(each, None, MARCH).but(id=str(n)) for n, each in enumerate(people))
    return KnownPlayers(players)


def verdict(recognition):
    return "sure" if recognition.player else "ask" if recognition.candidates else "new"


@pytest.mark.parametrize(
    ("known", "comes", "on", "expected"),
    [
        (THIRD, details("MARSH, Lucia", team="Alder St", grade="3"), MARCH, "sure"),
        (THIRD, details(team="Alder Street", grade="4"), OCTOBER, "sure"),
        (THIRD, details(grade="3"), JULY, "sure"),
        (THIRD, details(grade="4"), JULY, "sure"),
        (THIRD | BORN, details(team="Birch Middle", **BORN), OCTOBER, "sure"),
        (THIRD, details(**THIRD), OCTOBER, "ask"),
        (THIRD, details(team="Alder Street", grade="5"), MARCH, "ask"),
        (THIRD, details(team="Birch", grade="3"), MARCH, "ask"),
        (THIRD, details(), MARCH, "ask"),
        (THIRD, details("Lucy Marsh", **THIRD), MARCH, "ask"),
        (THIRD | BORN, details(birth_date="2017-02-04", **THIRD), MARCH, "ask"),
        (BORN, details(birth_date="2017"), MARCH, "ask"),
        ({"grade": "Adult"}, details(grade="Adult"), MARCH, "ask"),
        ({"uscf_id": "98760011"}, details("Sam Orrel", uscf_id="98760011"), MARCH, "ask"),
        ({"uscf_id": "98760011"}, details("Lucy Marsh", uscf_id="98760011"), MARCH, "sure"),
        (THIRD | {"fide_id": "7"}, details("Lucian Marsh", fide_id="7", grade="1"), MARCH, "ask"),
        (THIRD | {"fide_id": "7"}, details(fide_id="7", grade="1"), MARCH, "sure"),
        (THIRD, details("Mateo Marsh", **THIRD), MARCH, "new"),
        (THIRD, details(team="Birch", grade="6"), MARCH, "new"),
        (BORN, details(birth_date="2014-01-09"), MARCH, "new"),
        (THIRD | {"uscf_id": "98760011"}, details(uscf_id="98760012", **THIRD), MARCH, "new"),
    ],
)
def test_a_child_is_known_by_name_with_school_grade_or_birth_date(known, comes, on, expected):
    assert verdict(club_of(details(**known)).recognise(comes, None, on=on)) == expected


def test_of_two_children_who_both_fit_neither_is_picked_until_one_is_ruled_out():
    club = club_of(details(**THIRD), details(**THIRD))
    asked = club.recognise(details(**THIRD), None, on=MARCH)
    assert [each.reason for each in asked.candidates] == ["The same name, school and grade"] * 2
    assert club.recognise(details(**THIRD), None, on=MARCH, other_than=["0"]).player.id == "1"


def test_a_nickname_with_another_initial_is_asked_about():
    club = club_of(details("Robert Hale", **THIRD))
    assert verdict(club.recognise(details("Bob Hale", **THIRD), None, on=MARCH)) == "ask"


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Alder St.", "Alder Street Elementary School", True),
        ("St Mary's", "Saint Marys", True),
        ("Oak Wood", "Oakwood", True),
        ("Lincoln Elementary", "Lincoln Middle", False),
        ("PS 11", "PS 116", False),
        ("Oak", "Oakwood", False),
    ],
)
def test_a_school_is_known_however_it_is_shortened(one, other, is_same):
    assert is_same_school(one, other) is is_same
