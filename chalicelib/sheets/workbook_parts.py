"""A quick look at each part of a workbook before openpyxl reads it.

A few kilobytes can unpack to millions of empty cells or styles, and openpyxl builds them all.
When it reads row by row, it also says nothing of hidden rows and merged cells.
"""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Any
from xml.parsers import expat

from chalicelib.sheets.limits import MOST_UNPACKED_BYTES, Unreadable

# Roughly what openpyxl spends on an element, in empty cells.
_EFFORT = {"c": 1, "v": 1, "f": 1, "t": 1, "is": 2, "si": 4, "row": 5}
_EFFORT_OF_ANY_OTHER = 15
_MOST_EFFORT = 2_000_000  # for one part: 10,000 full rows of 50 columns are within it
_MOST_IN_ONE_ROW = 60_000  # elements, which are in memory together
_INSTEAD = "Save the one sheet as CSV UTF-8, and use that file."


class Overgrown(Unreadable):
    def __init__(self) -> None:
        super().__init__(f"This workbook has too many cells or styles to read. {_INSTEAD}")


class PartSurvey:
    def __init__(self, source: IO[bytes]) -> None:
        self.effort = 0
        self.hidden_rows: set[int] = set()
        self.merged: list[str] = []  # such as B2:B5
        self._row = self._in_this_row = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._note
        parser.EntityDeclHandler = self._refuse_entity
        with suppress(expat.ExpatError):  # a picture, or damage that openpyxl will come to
            parser.ParseFile(source)

    def _note(self, tag: str, attributes: Mapping[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self.effort += _EFFORT.get(tag) or _EFFORT_OF_ANY_OTHER + len(attributes.get("sqref", ""))
        self._in_this_row = 0 if tag in ("row", "si") else self._in_this_row + 1
        if self.effort > _MOST_EFFORT or self._in_this_row > _MOST_IN_ONE_ROW:
            raise Overgrown
        if tag == "row":
            self._row = int(float(attributes.get("r", self._row + 1)))
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows.add(self._row)
        elif tag == "mergeCell":
            self.merged.append(attributes["ref"])

    def _refuse_entity(self, *_: object) -> None:
        raise Overgrown


class SurveyedArchive(zipfile.ZipFile):
    """Only what openpyxl opens is surveyed, so formula chains and pivot tables cost nothing."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self.surveys: dict[str, PartSurvey] = {}
        self._effort = 0
        if sum(part.file_size for part in self.infolist()) > MOST_UNPACKED_BYTES:
            most = MOST_UNPACKED_BYTES >> 20
            raise Unreadable(f"A workbook can unpack to at most {most} MB. {_INSTEAD}")

    def open(self, name: Any, *how: Any, **more: Any) -> IO[bytes]:
        if name not in self.surveys:
            with super().open(name) as source:
                self.surveys[name] = PartSurvey(source)
        # Many tabs can point at one part. An honest sheet is opened twice.
        self._effort += self.surveys[name].effort
        if self._effort > 3 * _MOST_EFFORT:
            raise Overgrown
        return super().open(name, *how, **more)
