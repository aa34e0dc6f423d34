"""Which entry a row of a newer file is."""

from datetime import UTC, datetime

import pytest

from chalicelib.core.money import Money
from chalicelib.registrations.models import Entry
from chalicelib.rosters.matching.already_entered import RowClaim, RowsAndEntries
from chalicelib.rosters.matching.duplicates import RosterPerson
from chalicelib.rosters.matching.preview import preview
from chalicelib.rosters.reading.open_roster import open_roster

HEADER = "Name,Grade,School,Email,USCF ID,Rating\n"


def readings(lines):
    opened = open_roster((HEADER + "\n".join(lines)).encode())
    return list(preview(opened.layout(2027, {}, {}), opened.rows))


def entries(lines, roster_id):
    return [
        Entry(
            id=f"{roster_id}{number}",
            tournament_id="t",
            section_id="open",
            player=each.player,
            email=each.email,
            status="registered",
            created_at=datetime(2027, 3, 1, tzinfo=UTC),
            amount_paid=Money.zero("USD"),
            roster_id=roster_id or None,
        )
        for number, each in enumerate(readings(lines))
    ]


def paired(entered, lines):
    claims = {
        number: RowClaim(RosterPerson.of(each.player, each.email, "open"), None, False)
        for number, each in enumerate(readings(lines))
    }
    return RowsAndEntries(entered, claims)


def outcome(pairs, number):
    return "same" if number in pairs.sure else "asks" if number in pairs.doubts else "new"


@pytest.mark.parametrize(
    ("before", "after", "in_the_same_list", "from_elsewhere"),
    [
        ("Ada Orrel,3,Alder", "Ada Orrel,4,Alder", "same", "asks"),
        ("Ada Orrel,3,Alder Street", "Ada Orrel,3,Alder St", "same", "same"),
        ("Ada Orrel,3,,,,400", "Ada Orrel,3,,,,520", "same", "same"),
        ("Ada Orrel,,,meg@example.com", "Ada Orrel,,,mog@example.com", "same", "asks"),
        ("Ada Orrel", "Ada Orrel,,,,98760011", "same", "asks"),
        ("Ada Orrel,3,Alder", "Ada Orrel,6,Birch", "asks", "asks"),
        ("Lucía Paz,,,meg@example.com", "Lucy Paz,,,meg@example.com", "asks", "asks"),
        ("Ada Tolbrige,3", "Ada Tolbridge,3", "asks", "asks"),
        ("Sam Orrel,,,,98760011", "Sam Orrel,,,,98760012", "asks", "asks"),
        ("Ada Orrel,,,,98760011", "Ben Vale,,,,98760011", "asks", "asks"),
        ("Aarav Rao,3,,,98760011", "Arnav Rao,1,,,98760011", "asks", "asks"),
        ("Kate Rao,3,,,98760011", "Katherine Rao,3,,,98760011", "same", "same"),
        ("Jhon Orrel,3", "John Orrel,3", "asks", "asks"),
        ("Ada Wu,3,Alder", "Ada Woo,3,Alder", "asks", "new"),
        ("Ada O,3,Alder", "Ada Orrel,3,Alder", "asks", "new"),
        ("Ada,3,Alder", "Ada Orrel,3,Alder", "asks", "new"),
        ("Ada Vale,3,Alder", "Ada Orrel,5,Alder", "new", "new"),
        ("Sam Orrel,,Alder,,98760011", "Sam Orrel,,Birch,,98760012", "new", "new"),
        ("Ada Orrel,3,,meg@example.com", "Ben Orrel,3,,meg@example.com", "new", "new"),
    ],
)
def test_a_row_that_may_be_someone_entered_is_never_new(
    before, after, in_the_same_list, from_elsewhere
):
    classmate = "Zed Quill,5,Alder"
    listed = paired(entries([before, classmate], "a"), [after, classmate])
    assert outcome(listed, 0) == in_the_same_list
    assert outcome(paired(entries([before], ""), [after]), 0) == from_elsewhere


def test_a_namesake_is_new_when_another_row_is_the_one_who_is_entered():
    pairs = paired(entries(["Ada Orrel,3"], "a"), ["Ada Orrel,6", "Ada Orrel,3"])
    assert [outcome(pairs, 0), outcome(pairs, 1)] == ["new", "same"]


def test_only_those_whom_the_same_list_entered_are_missing_from_it():
    ours = entries(["Ada Orrel,3", "Ben Vale,4", "Cy Tolbrige,2"], "a")
    others = [*entries(["Di West,3"], "b"), *entries(["Ed Walkin"], "")]
    pairs = paired([*ours, *others], ["Ada Orrel,3", "Cy Tolbridge,2"])
    assert [str(each.player.name) for each in pairs.missing()] == ["Ben Vale"]
