import pytest

from chalicelib.rosters.reading import open_roster, read_row, shown_player
from chalicelib.sheets.reading import Unreadable

CLEAN = 'Name,USCF ID,Rating,School\n"Núñez, José",98760011,1204,Alder\nAda Tolbridge,,unrated,\n'
PLAYERS = [
    {"name": "José Núñez", "uscf_id": "98760011", "rating": 1204, "team": "Alder"},
    {"name": "Ada Tolbridge"},
]


def read(content):
    columns, rows = open_roster(content.encode() if isinstance(content, str) else content)
    return [read_row(columns, row) for row in rows]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace("; ", ", "),
        CLEAN.replace(",", "\t").replace("\t ", ", "),
        CLEAN.replace("Name,USCF ID", " NAME , uscf_id"),
        CLEAN.replace("98760011,1204", '98760011.0,"1,204"'),
        CLEAN.replace(",,unrated,", ""),
        f"Spring Open entries\n\n{CLEAN},,,\n\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert [shown_player(row) for row in read(saved)] == PLAYERS


def test_a_title_before_the_name_and_a_short_id_do_not_stop_the_row():
    [row] = read("Name,USCF ID,Status,Notes\nGM IVO MARKELL,9876011,active")
    assert (row.state, shown_player(row)) == ("warning", {"name": "IVO MARKELL", "title": "GM"})
    assert "8 digits" in row.notes[0]


def test_the_split_name_is_used_only_where_both_halves_are_filled():
    rows = read("Name,First Name,Last Name\nA. T.,Ada,de la Cruz\nBen Tolbridge,Ben,")
    assert [shown_player(row)["name"] for row in rows] == ["Ada de la Cruz", "Ben Tolbridge"]


def test_a_row_in_error_still_shows_what_could_be_read():
    no_name, bad_grade = read("Name,Grade\n,4\nAda Tolbridge,K-12")
    assert (no_name.state, shown_player(no_name)) == ("error", {"grade": "4"})
    assert (bad_grade.state, shown_player(bad_grade)) == ("error", {"name": "Ada Tolbridge"})


def test_a_file_with_no_header_loses_no_player():
    columns, rows = open_roster(b"Ada Tolbridge,1204\nBen Tolbridge,900")
    assert ([column.field for column in columns], len(rows)) == ([None, None], 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Name,Rating\n", "no players"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x9d\x81\xff", "not a CSV"),
        (b"Name\n" + b"Ada Tolbridge\n" * 10_001, "10,000 rows"),
        (b"Name" + b",x" * 200 + b"\nAda", "200 columns"),
    ],
    ids=["empty", "header only", "binary", "too long", "too wide"],
)
def test_an_unusable_file_names_the_cause(content, cause):
    with pytest.raises(Unreadable) as refusal:
        open_roster(content)
    assert cause in refusal.value.message
