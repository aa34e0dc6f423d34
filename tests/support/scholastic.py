"""300 children of eight schools, and their games as a scorer's own notebook would have them."""

from itertools import cycle, product
from typing import NamedTuple

GIVEN = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo José Kit Lena Milo Nia Omar Pia Quin Rosa Sam Zoë"
FAMILY = (
    "Abbott Baptiste Chen Dubois Eriksen Fontaine Gupta Haddad Ibarra Jankowski Kim Lindqvist "
    "Moreno Núñez Okafor"
)
ALDER, BIRCHWOOD = "Alder Street", "Birchwood Academy"
DISTRICT = ["Cedar Hill", "Dogwood", "Elm Park", "Fir Grove", "Gum Tree Charter", "Hazel Lane"]
GRADES = ["K", "1", "2", "3", "4", "5", "6", "7"]


class Child(NamedTuple):
    name: str
    grade: str
    school: str


_NAMES = [f"{given} {family}" for family, given in product(FAMILY.split(), GIVEN.split())]
_SCHOOLS = [ALDER] * 32 + [BIRCHWOOD] * 24 + [DISTRICT[n // 8 % 6] for n in range(244)]
CHILDREN = [Child(*each) for each in zip(_NAMES, cycle(GRADES), _SCHOOLS, strict=False)]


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
