import unicodedata

import pytest

from chalicelib.ratings.models import Listed
from chalicelib.ratings.nwsrs_file import read_nwsrs_file
from chalicelib.sheets.limits import Unreadable
from tests.support.ratings import nwsrs_line

LINES = [
    nwsrs_line("TOLBRIDGE", "ADA", "ALDF7K2M", 1184),
    nwsrs_line("NUÑEZ-FÖRSTER", "INÉS", "ALDC0042", 655),
    nwsrs_line("OAKHURST", "BEN", "ALDBQ9Q9", 0),
]
PLAYERS = {
    "7K2M": Listed("ADA", "TOLBRIDGE", 1184),
    "0042": Listed("INÉS", "NUÑEZ-FÖRSTER", 655),
    "Q9Q9": Listed("BEN", "OAKHURST", 0),
}


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp1252", "\r\n\r\n"), ("utf-16", "\r")],
)
def test_the_file_reads_alike_however_it_was_saved(encoding, line_end):
    file = read_nwsrs_file(line_end.join(LINES).encode(encoding))
    assert (file.players, file.unread_lines) == (PLAYERS, [])


def test_accents_that_are_saved_apart_from_their_letters_move_no_column():
    data = unicodedata.normalize("NFD", "\n".join(LINES)).encode()
    assert read_nwsrs_file(data).players == PLAYERS


def test_a_line_whose_columns_have_slipped_is_counted_and_not_misread():
    slipped = nwsrs_line("QUIST", "HANNA", "ALDF5555", 1400)
    lines = ["Ratings for January", *LINES, f" {slipped}", slipped[1:]]
    file = read_nwsrs_file("\n".join(lines).encode())
    assert (file.players, file.unread_lines) == (PLAYERS, [1, 5, 6])


@pytest.mark.parametrize("data", [b"", b"Name,Rating\nAda Tolbridge,1184", bytes(range(256))])
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(Unreadable):
        read_nwsrs_file(data)
