"""What the columns of a standings table can hold, and how their headers are usually spelled."""

from chalicelib.sheets.columns import IGNORE, Vocabulary, header_key
from chalicelib.tournaments.models import MOST_ROUNDS

ROUND_FIELDS = {f"round_{number}": number for number in range(1, MOST_ROUNDS + 1)}

_ROUND_SPELLINGS = ["Round {}", "Rd {}", "Rnd {}", "R{}", "{}.Rd", "Runde {}", "Ronda {}"]
# The first spelling is the one that pages show.
_SPELLINGS = {
    "rank": ["Place", "Rank", "Rk", "Pos", "Position", "Pl", "Plc", "Rang", "Platz"],
    "start": ["Start number", "No", "SNo", "Start", "Nr", "Pair", "Pair #", "Pairing number"],
    "name": ["Name", "Player", "Player name", "Full name", "Student", "Nombre", "Nom"],
    "first_name": ["First name", "First", "Given name", "Vorname"],
    "last_name": ["Last name", "Last", "Surname", "Family name", "Nachname"],
    "points": ["Points", "Pts", "Score", "Total", "Tot", "Total points", "Pkt", "Punkte", "Puntos"],
    "rating": ["Rating", "Rtg", "Rtng", "Rate", "Elo", "RtgI", "US Chess rating", "USCF rating"],
    "title": ["Title"],
    "uscf_id": ["US Chess ID", "USCF ID", "ID", "ID number"],
    "fide_id": ["FIDE ID", "ID FIDE"],
    "lichess_username": ["Lichess username", "Username", "Lichess"],
    "team": ["Team or school", "Team", "School", "Club", "Club/City", "Verein"],
    "board": ["Board in the team", "Board", "Bo"],
    IGNORE: [
        *("Do not import", "Fed", "Sex", "Grade", "Grd", "State", "St", "Prize", "Performance"),
        *("Tie break", "Buchholz", "Solkoff", "Median", *(f"TB{n}" for n in range(1, 10))),
    ],
} | {field: [each.format(n) for each in _ROUND_SPELLINGS] for field, n in ROUND_FIELDS.items()}

LABELS = {field: spellings[0] for field, spellings in _SPELLINGS.items()}
VOCABULARY: Vocabulary = {
    header_key(spelling): field for field, spellings in _SPELLINGS.items() for spelling in spellings
}
