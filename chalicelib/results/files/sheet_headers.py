"""What the columns of a standings table can hold, and how their headers are usually spelled."""

from chalicelib.sheets.columns import IGNORE, header_key
from chalicelib.sheets.headers import meanings
from chalicelib.tournaments.models import MOST_ROUNDS

ROUND_FIELDS = {f"round_{number}": number for number in range(1, MOST_ROUNDS + 1)}

_ROUND_SPELLINGS = [
    *(
        "Round {}",
        "Rd {}",
        "Rnd {}",
        "R{}",
        "{}.Rd",
        "Runde {}",
        "{}. Runde",
        "Ronda {}",
        "Ronde {}",
    ),
]
# The first spelling is the one that pages show. Those of a roster are known as well.
_SPELLINGS = {
    "rank": [
        *("Place", "Rank", "Rk", "Pos", "Position", "Pl", "Plc", "Final rank", "Rang", "Platz"),
        *("Puesto", "Plaats"),
    ],
    "start": [
        "Start number",
        "No",
        "SNo",
        "Start",
        "Nr",
        "N",
        "Pair",
        "Pair num",
        "Pairing number",
    ],
    "name": ["Name"],
    "first_name": ["First name"],
    "last_name": ["Last name"],
    "points": [
        *("Points", "Pts", "Score", "Total", "Tot", "Total points", "Total pts", "Total score"),
        *("Final score", "Pkt", "Punkte", "Puntos", "Ptos", "Punten"),
    ],
    "rating": ["Rating", "Rate", "Elo", "EloNat", "EloInt", "RtgI", "RtgN", "TWZ", "Pre-rating"],
    "title": ["Title", "T"],
    "uscf_id": ["US Chess ID", "ID", "ID number"],
    "fide_id": ["FIDE ID"],
    "nwsrs_id": ["NWSRS ID"],
    "lichess_username": ["Lichess username", "Username", "Lichess"],
    "team": ["Team or school"],
    "section": ["Section"],
    "board": ["Board in the team", "Board", "Bo"],
    IGNORE: [
        *("Do not import", "St", "Prize", "Performance", "Perf", "Post", "Buchholz"),
        *("Buchh", "BH", "SB", "Solkoff", "Median", *(f"TB{n}" for n in range(1, 10))),
    ],
} | {field: [each.format(n) for each in _ROUND_SPELLINGS] for field, n in ROUND_FIELDS.items()}
_FIELDS = {header_key(each): field for field, spellings in _SPELLINGS.items() for each in spellings}

LABELS = {field: spellings[0] for field, spellings in _SPELLINGS.items()}


def field_named_by(header: str) -> str | None:
    if field := _FIELDS.get(header_key(header)):
        return field
    if header_key(header).startswith(("tbrk", "tiebreak")):
        return IGNORE
    for meaning in (each for each in meanings(header) if each.sure and not each.ask):
        field = "rating" if meaning.field.endswith("rating") else meaning.field
        return field if field in LABELS else IGNORE
    return None
