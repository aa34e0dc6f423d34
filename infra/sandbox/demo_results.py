"""A tournament of the demo club that is in its last round. Its people are invented."""

from itertools import cycle
from zoneinfo import ZoneInfo

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.rounds.by_hand import record_round
from chalicelib.rounds.commands import RoundResults
from chalicelib.tournaments.commands import NewTournament
from chalicelib.tournaments.manage import create_tournament

_PLAYERS = {
    "Ingrid Halloway": 1874,
    "Caspian Oyelaran": 1790,
    "Marguerite Voss": 1655,
    "Teodor Lindqvist": 1602,
    "Hannelore Quist": 1433,  # without the id of her other entry, so a likely duplicate
    "Bashir Thornquist": 1318,
    "Odile Nakamori": 1105,
}
_TEAMS = ["Mill Street", "Lakeview", "Alder Street"]
# By start number: each round's boards, and who had the bye.
_ROUNDS: list[tuple[list[tuple[int, int, str | None]], int]] = [
    ([(1, 4, "1-0"), (5, 2, "0-1"), (3, 6, "1/2-1/2")], 7),
    ([(2, 1, "1/2-1/2"), (7, 3, "0-1"), (6, 4, "-+")], 5),
    ([(1, 3, None), (4, 2, "0-1"), (5, 7, None)], 6),
]


def play_a_swiss(owner: Context, club_id: str, zone: str) -> None:
    details = {
        "name": "Library Rapid",
        "starts_on": owner.now().astimezone(ZoneInfo(zone)).date(),
        "time_control": "G/20 +5",
        "rounds": len(_ROUNDS),
        "show_teams": True,
        "sections": [{"name": "Open"}],
    }
    tournament = create_tournament(owner, club_id, decode(NewTournament, details))
    section_id = tournament.sections[0].id
    for (name, rating), team in zip(_PLAYERS.items(), cycle(_TEAMS)):
        entry = {"name": name, "rating": rating, "team": team, "section_id": section_id}
        add_player(owner, tournament.id, decode(AddPlayer, entry))
    for number, (boards, bye) in enumerate(_ROUNDS, 1):
        typed = {
            "boards": [{"white": w, "black": b, "result": result} for w, b, result in boards],
            "byes": [{"player": bye, "result": "pairing_bye"}],
        }
        record_round(owner, tournament.id, section_id, number, decode(RoundResults, typed))
