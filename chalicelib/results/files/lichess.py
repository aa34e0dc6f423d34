"""Reads the results of a Lichess Swiss or arena: one JSON object to a line."""

import json

from chalicelib.results.crosstable import Participant
from chalicelib.results.files import values
from chalicelib.results.files.checks import FileReading, checked
from chalicelib.results.files.values import Damaged, reading


def is_lichess(lines: list[str]) -> bool:
    return next((line.lstrip() for line in lines if line.strip()), "").startswith("{")


def read_lichess(lines: list[str]) -> FileReading:
    players: dict[str, Participant] = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            with reading(f"Line {number}"):
                players[f"Line {number}"] = _player(len(players) + 1, _fields(line))
    return checked(players)


def _fields(line: str) -> dict[str, str]:
    try:
        found = json.loads(line, parse_float=str, parse_int=str)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Damaged("this is not one whole JSON object, as in the results that Lichess exports.")
    return {name: value for name, value in found.items() if isinstance(value, str)}


def _player(start: int, fields: dict[str, str]) -> Participant:
    points = values.read_points(fields.get("points", fields.get("score", "")))
    if points is None or not fields.get("username", "").isascii():
        raise Damaged("a Lichess result needs a username, and points or a score.")
    username = values.read_name(fields.get("username", ""))
    return Participant(
        start=start,
        name=username,
        lichess_username=username,
        rating=values.read_rating(fields.get("rating", "")),
        title=values.read_title(fields.get("title", "")),
        stated_points=points,
        stated_rank=values.read_whole(fields.get("rank", ""), "a rank"),
    )
