from datetime import date

import pytest

from chalicelib.sheets.dates import DateOrder, NoSuchDate, read_date
from chalicelib.sheets.numbers import has_lost_digits, plain_number, whole_digits


def read(cell, order=DateOrder.MONTH_FIRST):
    return read_date(cell, order, latest_year=2027)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-04", "2026/3/4", "2026.03.04", "20260304", "46085", "2026-03-04T09:30:00Z"),
        *("03/04/2026", "3/4/26", "3-4-2026", "3/4/2026 9:52 PM", "04.03.2026", "4.3.26"),
        *("March 4, 2026", "4 March 2026", "Mar. 4th 2026", "4-MAR-26", "Wednesday, March 4, 2026"),
        *("4. März 2026", "4 mars 2026", "4 de marzo de 2026", "4 mrt 2026"),
    ],
)
def test_a_date_is_read_however_it_is_spelled(cell):
    assert read(cell) == date(2026, 3, 4)


@pytest.mark.parametrize("cell", ["02/31/2026", "29 Feb 2026", "2026-13-01", "15/06/2026"])
def test_a_date_that_does_not_exist_is_never_nudged(cell):
    with pytest.raises(NoSuchDate):
        read(cell)


def test_while_the_order_is_unknown_only_dates_with_one_meaning_are_read():
    assert read("3/4/85", DateOrder.DAY_FIRST) == date(1985, 4, 3)
    assert read("15/06/1985", None) == read("06/15/1985", None) == date(1985, 6, 15)
    with pytest.raises(ValueError, match="day or the month first"):
        read("03/04/1985", None)


@pytest.mark.parametrize(
    "cell", ["1204", "1204.0", "1,204", "1.204", "1 204", "1.204,00", "1.204E3"]
)
def test_a_whole_number_is_read_however_it_is_formatted(cell):
    assert whole_digits(cell) == "1204"


def test_a_fraction_or_a_number_that_has_lost_digits_is_not_whole():
    assert [whole_digits(cell) for cell in ["1204.5", "12,04", "9.88E+07"]] == [None] * 3
    assert has_lost_digits("9.88E+07")


def test_a_decimal_comma_and_a_thousands_comma_are_told_apart():
    assert [*map(plain_number, ["2,5", "1,204.5", "1.204"])] == ["2.5", "1204.5", "1.204"]
