import pytest

from chalicelib.sheets.columns import header_key, split_header, with_answers
from chalicelib.sheets.reading import read_rows

VOCABULARY = {"name": "name", "student": "name", "prenom": "first_name", "school": "team"}


def field_named_by(header):
    return VOCABULARY.get(header_key(header))


def split(text):
    columns, body = split_header(read_rows(text.encode()), field_named_by)
    return [column.field for column in columns], [row.number for row in body]


def test_the_header_is_found_under_titles_and_beside_empty_columns():
    text = "Spring Open,,,\nSchool:,Alder,,\n\n,PRÉNOM ,School,Shoe\n,Ada,Alder,4"
    assert split(text) == (["ignore", "first_name", "team", None], [5])


@pytest.mark.parametrize(
    "text",
    [
        "Ada Tolbridge,Red\nBen Orrel,Blue",
        "Ada Tolbridge,Student\nBen Orrel,Student",
        "Ada Tolbridge,Teacher\nBen Orrel,Student",
        "Ada Tolbridge,Student,1204\nBen Orrel,Teacher,900",
    ],
)
def test_a_file_with_no_header_loses_no_row_even_if_a_value_looks_like_one(text):
    assert split(text)[1] == [1, 2]


def test_a_field_goes_to_one_column_and_an_answer_moves_it():
    columns, _ = split_header(read_rows(b"Name,Student\nMarit,Otto"), field_named_by)
    assert [column.field for column in columns] == ["name", None]
    assert [column.field for column in with_answers(columns, {2: "name"})] == ["ignore", "name"]
