"""The hall's lists, and how each is cut into pieces. No I/O."""

import base64
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from chalicelib.hall import rows
from chalicelib.hall.models import Piece

R = TypeVar("R")

CARDS_A_PIECE = 25  # on average


@dataclass(frozen=True)
class HallList(Generic[R]):
    name: str
    row: type[R]
    size: int = 100  # rows in a piece, which is also a page

    def pieces(self, listed: Sequence[R]) -> list[Piece]:
        firsts = range(0, len(listed), self.size)
        return packed(self.name, [listed[first : first + self.size] for first in firsts])

    def rows_in(self, piece: Piece) -> list[R]:
        row: Any = self.row
        return _reader(row).validate_json(zlib.decompress(base64.b64decode(piece.text)))


@cache
def _reader(row: Any) -> TypeAdapter[list[Any]]:
    return TypeAdapter(list[row])


def packed(name: str, parts: Sequence[Sequence[object]]) -> list[Piece]:
    dumped = (json.dumps(part, separators=(",", ":")).encode() for part in parts)
    texts = (base64.b64encode(zlib.compress(each, 3)).decode() for each in dumped)
    total = sum(map(len, parts))
    return [Piece(name=name, number=n, total=total, text=text) for n, text in enumerate(texts, 1)]


ENTRANTS = HallList("entrants", rows.EntrantRow, 1000)  # keeps the page under 50 KB
NAMES = HallList("names", rows.NameRow, 1000)


def cards(people: int) -> HallList[rows.PlayerCard]:
    """Spread anew, they have another name, so that a reader of the old outline still finds them."""
    return HallList(f"cards#{pieces_of_cards(people)}", rows.PlayerCard)


def families(people: int) -> HallList[rows.FamilyRow]:
    """Spread over its pieces as the cards are."""
    return HallList(f"families#{pieces_of_cards(people)}", rows.FamilyRow)


def piece_with_card(key: str, people: int) -> int:
    return zlib.crc32(key.encode()) % pieces_of_cards(people) + 1


def pieces_of_cards(people: int) -> int:
    """A power of two, so that a few late entries seldom move everybody's card."""
    return 1 << (people // CARDS_A_PIECE).bit_length()


def category(category_id: str) -> HallList[str]:
    """Its players' keys."""
    return HallList(f"category#{category_id}", str, 2000)


def standings(section_id: str) -> HallList[rows.StandingRow]:
    return HallList(f"{section_id}#standings", rows.StandingRow)


def wall_chart(section_id: str) -> HallList[rows.ChartRow]:
    return HallList(f"{section_id}#chart", rows.ChartRow)


def teams(section_id: str) -> HallList[rows.TeamRow]:
    return HallList(f"{section_id}#teams", rows.TeamRow)


def team_boards(section_id: str) -> HallList[rows.TeamBoardRow]:
    return HallList(f"{section_id}#team-boards", rows.TeamBoardRow, 500)


def boards(section_id: str, round_number: int) -> HallList[rows.BoardRow]:
    return HallList(f"{section_id}#boards#{round_number}", rows.BoardRow)


def by_name(section_id: str, round_number: int) -> HallList[rows.SeatRow]:
    return HallList(f"{section_id}#by-name#{round_number}", rows.SeatRow)
