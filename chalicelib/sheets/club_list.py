"""SwissSys's club list, in which each player is a few lines such as NAME = Tolbridge, Ada."""

import re
from collections.abc import Iterator

from chalicelib.sheets.limits import check_size

_STARTS = re.compile(r"\s*name\s*=", re.IGNORECASE)
_ID = re.compile(r"i\.? ?d\.? ?#", re.IGNORECASE)


def is_club_list(text: str) -> bool:
    return bool(_STARTS.match(text))


def club_list_rows(text: str) -> Iterator[list[str]]:
    """A header, and then a row for each player."""
    players: list[dict[str, str]] = []
    labels: dict[str, str] = {}
    for line in text.split("\n"):
        label, equals, value = (part.strip() for part in line.partition("="))
        if equals:
            if (key := label.casefold()) == "name":
                players.append({})
            players[-1][labels.setdefault(key, label)] = value
            check_size(len(players), len(labels))
    yield [_header(label, players) for label in labels.values()]
    for player in players:
        yield [player.get(label, "") for label in labels.values()]


def _header(label: str, players: list[dict[str, str]]) -> str:
    """Its ID is US Chess's, unless the club has put another kind there."""
    lengths = {len(value) for player in players if (value := player.get(label, "")).isdecimal()}
    return "US Chess ID" if _ID.fullmatch(label) and lengths <= {8} else label
