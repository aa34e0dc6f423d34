"""How large a table may be, and how a file is refused."""

from chalicelib.core.errors import Invalid

MOST_BYTES = 5 * 1024 * 1024
MOST_UNPACKED_BYTES = 50 * 1024 * 1024
MOST_ROWS = 10_000
MOST_COLUMNS = 200
MOST_CHARACTERS_IN_A_ROW = 60_000  # a row, and what is read from it, must fit one stored item
ROWS_ABOVE_HEADER = 20

HOW_TO_SAVE = (
    "Open it in your spreadsheet program, choose Save As or Download, pick CSV UTF-8 or .xlsx, "
    "and use that file."
)


class Unreadable(Invalid):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable_file", message)


def check_size(rows: int, columns: int = 0) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(f"A file can have at most {MOST_ROWS:,} rows. Split it in two.")
    if columns > MOST_COLUMNS:
        raise Unreadable(f"A file can have at most {MOST_COLUMNS} columns. Delete some.")


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable(f"A file can be at most {MOST_BYTES >> 20} MB. Split it in two.")
