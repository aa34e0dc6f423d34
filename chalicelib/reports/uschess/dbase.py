"""A dBase III table in which every field is text."""

import io
from collections.abc import Iterable, Mapping

from chalicelib.reports.event import in_ascii

_END_OF_FILE = b"\x1a"


def write_dbf(widths: Mapping[str, int], rows: Iterable[Mapping[str, object]]) -> bytes:
    """A field that a row leaves out is blank, and a value that is too long is cut."""
    from shapefile import DbfWriter  # type: ignore[import-untyped]  # only a download needs it

    with DbfWriter(file := io.BytesIO(), encoding="ascii", strict=True) as table:
        for name, width in widths.items():
            table.field(name, "C", width)
        for row in rows:
            cells = (in_ascii(str(row.get(name) or ""))[:width] for name, width in widths.items())
            table.record(*map(str.rstrip, cells))
    return file.getvalue() + _END_OF_FILE
