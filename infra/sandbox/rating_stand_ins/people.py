"""Whom the stand-ins know. Everyone is invented."""

from dataclasses import dataclass, field
from datetime import date

FOR_LIFE = date(2099, 12, 31)
# Enough US Chess members for a rated Swiss in three sections, by their regular ratings.
_OPEN_FIELD = {
    "Ann Ash": 2100, "Bo Birch": 2060, "Cy Cedar": 2020, "Di Dogwood": 1980, "Ed Elm": 1940,
    "Flo Fir": 1900, "Gus Gum": 1860, "Hal Hazel": 1750, "Ida Ivy": 1710, "Jo Juniper": 1670,
    "Kit Koa": 1630, "Lou Larch": 1590, "Max Maple": 1550, "Ned Nut": 1470, "Oda Oak": 1190,
    "Pat Pine": 1150, "Rob Rowan": 1070, "Sue Spruce": 1030, "Tom Teak": 990, "Una Ulmo": 950,
    "Val Vine": 910,
}  # fmt: skip


@dataclass
class Person:
    """Ratings are by the service's own codes. A person is known wherever they have an id."""

    first: str
    last: str
    gender: str | None = None
    title: str | None = None
    uscf_id: str | None = None
    uscf: dict[str, int] = field(default_factory=dict)
    games: int | None = None  # counted only while the ratings are provisional
    state: str = "IL"
    member_until: date | None = FOR_LIFE
    is_national_master: bool = False
    supplements: dict[date, dict[str, int]] | None = None  # None: two years of them are made up
    fide_id: str | None = None
    fide: dict[str, int] = field(default_factory=dict)
    federation: str = "USA"
    birth_year: int | None = None
    username: str | None = None
    online: dict[str, int] = field(default_factory=dict)
    has_closed_account: bool = False
    email: str | None = None

    def is_called(self, words: str) -> bool:
        name = f"{self.first} {self.last}".casefold()
        return all(word in name for word in words.casefold().replace(",", " ").split())


def everyone() -> list[Person]:
    return [
        Person(
            "Wren", "McTavery", "Female", "WIM", "99100001", {"R": 2231, "Q": 2140, "B": 2055},
            state="WA", fide_id="990000011", fide={"standard": 2168, "rapid": 2101},
            username="WrenOnTheWing", online={"blitz": 2290, "rapid": 2315},
            email="wren@example.com", birth_year=2004,
        ),
        Person(
            "Ottilie", "Brandvold", "Female", "WFM", "99200001", {"R": 2148, "Q": 2090},
            fide_id="992000001", fide={"standard": 2104, "rapid": 2050, "blitz": 2012},
            username="ottilie_b", online={"bullet": 2050, "blitz": 2188},
        ),
        Person("DESMOND", "ACHTERBERG", "Male", None, "99200002", {"R": 1987, "Q": 1902}),
        Person("Priya", "Vellanki", "Female", None, "99200003", {"R": 1512, "Q": 1488}),
        Person("Milo", "Fenwright", "Male", None, "99200004", {"R": 804, "Q": 790}, games=11),
        Person(
            "Tobias", "Okonkwo-Reyes", "Male", None, "99200005", {"R": 2074, "B": 2121},
            is_national_master=True,
        ),
        Person(
            "Hannelore", "Quist", "Female", None, "99200006", {"R": 1433},
            member_until=date(2025, 8, 31),
        ),
        Person("Juniper", "Castellane", "Unknown", None, "99200007"),
        Person(
            "Anselm", "Dragomirescu", None, "GM", "99200008", {"R": 2590}, member_until=None,
            fide_id="992000008", fide={"standard": 2521, "blitz": 2488}, federation="ROU",
        ),
        Person("Ingrid", "Halloway", "Female", None, "99200011", {"R": 1874, "Q": 1820}),
        Person("Caspian", "Oyelaran", "Male", None, "99200012", {"R": 1790, "Q": 1801}),
        Person("Marguerite", "Voss", "Female", None, "99200013", {"R": 1655}, state="WI"),
        Person("Teodor", "Lindqvist", "Male", None, "99200014", {"R": 1602, "Q": 1544}),
        Person("Bashir", "Thornquist", "Male", None, "99200015", {"R": 1318, "Q": 1290}),
        Person("Odile", "Nakamori", "Female", None, "99200016", {"R": 1105, "Q": 1062}),
        Person("", "Thiruvarasan", fide_id="992000009", federation="IND"),
        Person("Corvin", "Hale", username="left_the_board", has_closed_account=True),
        *open_field(),
    ]  # fmt: skip


def open_field() -> list[Person]:
    return [
        Person(name.split()[0], name.split()[1], uscf_id=str(uscf_id), uscf={"R": rating})
        for uscf_id, (name, rating) in enumerate(_OPEN_FIELD.items(), 99_400_001)
    ]
