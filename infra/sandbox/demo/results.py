"""A rated tournament of the demo club that is in its third round. Its people are invented."""

from itertools import cycle
from zoneinfo import ZoneInfo

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.results.crosstable import Colour
from chalicelib.rounds.by_hand import record_round
from chalicelib.rounds.commands import NewPairings, Publish, RoundResults
from chalicelib.rounds.pair_round import pair_round
from chalicelib.rounds.publish import publish
from chalicelib.tournaments.commands import NewTournament
from chalicelib.tournaments.manage import create_tournament

_PLAYERS: dict[str, dict[str, object]] = {
    "Ingrid Halloway": {"uscf_id": "99200011"},
    "Caspian Oyelaran": {"uscf_id": "99200012"},
    "Marguerite Voss": {"uscf_id": "99200013"},
    "Teodor Lindqvist": {"uscf_id": "99200014"},
    # Without the id of her other entry: a likely duplicate, and a gap in the rating report.
    "Hannelore Quist": {"rating": 1433},
    "Bashir Thornquist": {"uscf_id": "99200015"},
    "Odile Nakamori": {"uscf_id": "99200016"},
}
_TEAMS = ["Mill Street", "Lakeview", "Alder Street"]
# From the top board down. Two games of the third round are still going on.
_RESULTS: list[list[str | None]] = [
    ["1-0", "0-1", "1/2-1/2"],
    ["1/2-1/2", "0-1", "-+"],
    [None, "0-1", None],
]


def play_a_swiss(owner: Context, club_id: str, zone: str) -> None:
    details = {
        "name": "Library Rapid",
        "starts_on": owner.now().astimezone(ZoneInfo(zone)).date(),
        "time_control": "G/20 +5",
        "rounds": 4,
        "show_teams": True,
        "sections": [{"name": "Open", "rated_by": ["uschess"]}],
        "city": "Riverbend",
        "state": "IL",
        "postal_code": "61000",
    }
    tournament = create_tournament(owner, club_id, decode(NewTournament, details))
    section_id = tournament.sections[0].id
    for (name, known_by), team in zip(_PLAYERS.items(), cycle(_TEAMS)):
        entry = {"name": name, "team": team, "section_id": section_id, **known_by}
        add_player(owner, tournament.id, decode(AddPlayer, entry))
    for number, results in enumerate(_RESULTS, 1):
        where = tournament.id, section_id, number
        draft = pair_round(owner, *where, NewPairings(first_colour=Colour.WHITE)).draft
        publish(owner, *where, Publish())
        typed = {
            "boards": [
                {"white": board.white, "black": board.black, "result": result}
                for board, result in zip(draft.boards, results, strict=True)
            ],
            "byes": [{"player": draft.bye, "result": "pairing_bye"}],
        }
        record_round(owner, *where, decode(RoundResults, typed))
