"""Writes a section's players for the pairing programs that have a format of their own."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from xml.etree import ElementTree

from chalicelib.players.names import parse_name
from chalicelib.results.crosstable import Participant, Result
from chalicelib.results.files.trf_layout import SEXES
from chalicelib.results.files.values import for_windows
from chalicelib.sheets.writing import write_csv

_SEXES = {gender: letter for letter, gender in SEXES.items()}
_WINTD_TEAM_WIDTH = 6
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")


def write_swisssys(players: Sequence[Participant]) -> bytes:
    return for_windows("\r\n".join("".join(_swisssys_lines(player)) for player in players))


def _swisssys_lines(player: Participant) -> Iterator[str]:
    byes = (
        f"{number}{'z' if game.result is Result.ZERO_BYE else ''}"
        for number, game in sorted(player.games.items())
    )
    fields = {
        "Name": player.name,
        "I. D.#": player.uscf_id or player.fide_id,
        "Rating": player.rating,
        "Team": player.team,
        "Byes": " ".join(byes),
    }
    return (f"{label}={value}\r\n" for label, value in fields.items() if value)


def write_wintd(players: Sequence[Participant], section_tag: str) -> bytes:
    teams = short_codes([player.team for player in players if player.team], _WINTD_TEAM_WIDTH)
    rows = [
        [
            p.name,
            p.uscf_id or p.fide_id,
            p.rating,
            p.expires_on and f"{p.expires_on:%m/%d/%Y}",
            p.title,
            p.grade,
            teams.get(p.team or ""),
            section_tag,
        ]
        for p in players
    ]
    header = ["Name", "ID", "Rating", "Exp", "Title", "Grade", "Team", "Section"]
    return for_windows(write_csv([header, *rows]).decode("utf-8-sig"))


def short_codes(names: Sequence[str], width: int) -> dict[str, str]:
    """A different one for each name, so that Lincoln Middle never scores for Lincoln High."""
    by_letters: dict[str, str] = {}
    codes = {}
    for name in names:
        letters = re.sub(r"[\W_]", "", name.upper()) or "X"
        if letters not in by_letters:
            numbered = (letters[: width - len(str(n))] + str(n) for n in count(2))
            code, taken = letters[:width], set(by_letters.values())
            by_letters[letters] = (
                next(c for c in numbered if c not in taken) if code in taken else code
            )
        codes[name] = by_letters[letters]
    return codes


def write_swiss_manager(players: Sequence[Participant]) -> bytes:
    root = ElementTree.Element("Players")
    for player in players:
        name = parse_name(player.name)
        fields = {
            "PlayerUniqueId": player.start,
            "Lastname": " ".join(filter(None, [name.family, name.suffix])),
            "Firstname": name.given,
            "Rating": player.rating,
            "FIDEId": player.fide_id,
            "NatId": player.uscf_id,
            "Title": player.title,
            "Gender": player.gender and _SEXES.get(player.gender),
            "Birthday": player.birth_date and player.birth_date.replace("-", "").ljust(8, "0"),
            "Club": player.team,
        }
        ElementTree.SubElement(
            root, "Player", {k: _NOT_IN_XML.sub("", str(v)) for k, v in fields.items() if v}
        )
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))
