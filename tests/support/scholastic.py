"""300 children of eight schools, and how their games end."""

from datetime import UTC, date, datetime
from itertools import cycle, product
from typing import NamedTuple

from chalicelib.tournaments.models import Section, Tournament

GIVEN = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo José Kit Lena Milo Nia Omar Pia Quin Rosa Sam Zoë"
FAMILY = (
    "Abbott Baptiste Chen Dubois Eriksen Fontaine Gupta Haddad Ibarra Jankowski Kim Lindqvist "
    "Moreno Núñez Okafor"
)
ALDER, BIRCHWOOD = "Alder Street", "Birchwood Academy"
DISTRICT = ["Cedar Hill", "Dogwood", "Elm Park", "Fir Grove", "Gum Tree Charter", "Hazel Lane"]
GRADES = ["K", "3", "4", "5", "6", "8", "9", "12"]  # two for each section


class Child(NamedTuple):
    name: str
    grade: str
    school: str


_NAMES = [f"{given} {family}" for family, given in product(FAMILY.split(), GIVEN.split())]
_SCHOOLS = [ALDER] * 32 + [BIRCHWOOD] * 24 + [DISTRICT[n // 8 % 6] for n in range(244)]
CHILDREN = [Child(*each) for each in zip(_NAMES, cycle(GRADES), _SCHOOLS, strict=False)]
SCHOOL_OF = {each.name: each.school for each in CHILDREN}


def tournament_of(*sections):
    return Tournament(
        id="t",
        club_id="c",
        name="Scholastic",
        starts_on=date(2027, 3, 13),
        timezone="UTC",
        currency="USD",
        sections=[Section(id=each["name"], **each) for each in sections],
        created_at=datetime(2027, 1, 1, tzinfo=UTC),
    )


def children_of(*schools):
    return [each for each in CHILDREN if each.school in schools]


def as_pasted(children):
    return "\n".join(f"{each.name}\t{each.grade}" for each in children)


def as_spreadsheet(children):
    """As an office saves one: a title, last names first, no sections, and not in UTF-8."""
    rows = [
        f"{', '.join(name.split()[::-1])} ;{grade};{school}" for name, grade, school in children
    ]
    return "\r\n".join(["District chess;;", "", "Student;Grd;School", *rows, ";;"]).encode("cp1252")


def names_at(board):
    return board["white"]["name"], board["black"]["name"]


def by_school(board):
    """The child of the stronger school wins."""
    white, black = (
        [ALDER, BIRCHWOOD, *DISTRICT].index(SCHOOL_OF[name]) for name in names_at(board)
    )
    return "1-0" if white < black else "0-1"


def winner_of(board, result):
    return board["white" if result == "1-0" else "black"]["name"]


def second_winners(boards, first_winners, schools):
    """A child of each of these schools who has won already, and no two from one board."""
    wanted, winners = list(schools), set()
    for board in boards:
        for name in names_at(board):
            if name in first_winners and SCHOOL_OF[name] in wanted:
                wanted.remove(SCHOOL_OF[name])
                winners.add(name)
                break
    assert wanted == []
    return winners


def drawn_but_for(winners, board):
    white, black = names_at(board)
    return "1-0" if white in winners else "0-1" if black in winners else "1/2-1/2"
