"""The NWSRS ratings file: one player a line, in columns of fixed width."""

import re
import unicodedata
from dataclasses import dataclass

from chalicelib.ratings.models import Listed
from chalicelib.sheets.delimited import decode_text
from chalicelib.sheets.limits import Unreadable

MOST_PLAYERS = 100_000
MOST_BYTES = 25 * 1024 * 1024

_FAMILY_NAME = slice(0, 25)
_GIVEN_NAME = slice(25, 50)
_PERSONAL_ID = slice(56, 62)
_RATING = slice(62, 67)
_HOW_TO_GET_IT = "Upload the NWSRS ratings file as it was downloaded, without opening it first."


@dataclass(frozen=True)
class NwsrsFile:
    players: dict[str, Listed]  # by personal id
    unread_lines: list[int]


def read_nwsrs_file(data: bytes) -> NwsrsFile:
    players, unread = {}, []
    text = unicodedata.normalize("NFC", decode_text(data) or "")  # so that a letter is one column
    for number, line in enumerate(text.splitlines(), 1):
        family, personal_id = line[_FAMILY_NAME].strip(), line[_PERSONAL_ID].upper()
        rating = line[_RATING].strip() or "0"
        # The padding after the id shows that the columns have not slipped.
        if family and re.fullmatch(r"[A-Z0-9]{4}\s*", personal_id) and _is_rating(rating):
            players[personal_id.strip()] = Listed(line[_GIVEN_NAME].strip(), family, int(rating))
        elif line.strip():
            unread.append(number)
    if not (players or unread):
        raise Unreadable(f"The file is empty, or is not text. {_HOW_TO_GET_IT}")
    if len(players) <= len(unread) / 2:
        raise Unreadable(f"This file does not have the NWSRS columns. {_HOW_TO_GET_IT}")
    if len(players) > MOST_PLAYERS:
        raise Unreadable(f"An NWSRS file can have at most {MOST_PLAYERS:,} players.")
    return NwsrsFile(players, unread)


def _is_rating(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,4}", text) is not None and int(text) <= 3500
