import io
import zipfile
from datetime import date

import pytest

from chalicelib.sheets.reading import Unreadable, read_rows, read_sheet
from chalicelib.sheets.writing import write_csv
from tests.support.roster import workbook

CLEAN = 'Name,Rating,School\n"Núñez, José",1204,Alder\nAda Tolbridge,,\nBen Orrel,900,Birch\n'
CELLS = [
    ["Name", "Rating", "School"],
    ["Núñez, José", "1204", "Alder"],
    ["Ada Tolbridge"],
    ["Ben Orrel", "900", "Birch"],
]


def cells(content):
    return [row.cells for row in read_rows(content.encode() if type(content) is str else content)]


def archive(name, content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return saved.getvalue()


def swollen(part, before, element):
    """A few kilobytes that unpack to a hundred thousand of the element."""
    source = zipfile.ZipFile(io.BytesIO(workbook(Players=CELLS)))
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name in source.namelist():
            filling = element * 100_000 if name.endswith(part) else b""
            zipped.writestr(name, source.read(name).replace(before, filling + before, 1))
    return saved.getvalue()


SAVED = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";").replace("; ", ", ").replace('"', ""),
    "tabs": CLEAN.replace(",", "\t").replace("\t ", ", "),
    "padded cells": CLEAN.replace(",1204,", " ,  1204\xa0, "),
    "short and empty rows": CLEAN.replace(",,\n", "\n\n,,\n"),
    "numbers kept as text": CLEAN.replace("900", '="900"'),
    "a workbook": workbook(Players=CELLS),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(how):
    assert cells(SAVED[how]) == CELLS


def test_rows_are_numbered_as_the_spreadsheet_numbers_them():
    rows = read_rows(b'Name,Notes\n\nAda,"two\nlines"\nBen,')
    assert [row.number for row in rows] == [1, 3, 4]


def test_the_guards_that_an_export_puts_before_formulas_come_off():
    written = [["=1+1", "'=2", "+1 312 555 0142", "'Tis"]]
    assert cells(write_csv(written)) == written


def test_a_workbooks_numbers_and_dates_read_as_they_were_meant():
    saved = workbook(Players=[[98760012.0, 2.5, date(2015, 3, 4), True, None, 0]])
    assert cells(saved) == [["98760012", "2.5", "2015-03-04", "TRUE", "", "0"]]


def test_the_sheet_with_a_header_is_read_and_the_others_are_named():
    saved = workbook(Help=[["Fill in"], ["the next sheet"]], Blank=[], Players=CELLS)
    sheet = read_sheet(saved, is_header="Name".__eq__)
    assert [row.cells for row in sheet.rows] == CELLS
    assert sheet.remark == "Only the sheet “Players” was read, and not “Help”."


UNUSABLE = {
    "empty": lambda: b" \n,,\n",
    "not a CSV or .xlsx file. Open": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00",
    "choose Save As": lambda: b"%PDF-1.7\n1 0 obj",
    "pick CSV UTF-8": lambda: archive("content.xml", "<office/>"),
    "damaged": lambda: workbook(Players=CELLS)[:900],
    "Row 2 opens a quotation mark": lambda: b'Name,Team\nAda,"Red\nBen,Blue\n',
    "10,000 rows": lambda: b"Ada\n" * 10_100,
    "200 columns": lambda: b"Name" + b",x" * 200,
    "at most 5 MB": lambda: b"x" * (5 * 1024 * 1024 + 1),
    "not in UTF-8 or Windows-1252": lambda: "Name\nPetr Šťastný".encode("cp1250"),
    "too many cells": lambda: swollen("worksheets/sheet1.xml", b"</row>", b"<c/>"),
    "cells or styles": lambda: swollen("styles.xml", b"</cellXfs>", b"<xf/>"),
    "at most 50 MB": lambda: archive("xl/sharedStrings.xml", b" " * (51 << 20)),
    "Row 2 is too long": lambda: b"Name\n" + b"Ada " * 16_000,
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_file_names_the_cause(cause):
    with pytest.raises(Unreadable) as refusal:
        read_rows(UNUSABLE[cause]())
    assert cause in refusal.value.message
