"""The demo club's nights to come: one Swiss over four weeks, and a short series."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.starting_points.commands import WholeTournament
from chalicelib.starting_points.create import create_whole

_TUESDAY, _THURSDAY = 1, 3
_NIGHTS: dict[int, dict[str, object]] = {
    _TUESDAY: {"name": "Tuesday Swiss", "rounds": 4},
    _THURSDAY: {"name": "Thursday Night Chess", "rounds": 2, "separate_nights": True},
}


def plan_club_nights(owner: Context, club_id: str, zone: str) -> None:
    today = owner.now().astimezone(ZoneInfo(zone)).date()
    for weekday, details in _NIGHTS.items():
        first = today + timedelta(days=7 + (weekday - today.weekday()) % 7)
        wanted = details | {"starts_on": first, "place": "Riverbend Library, 12 Mill Street"}
        create_whole(owner, club_id, "club-night", decode(WholeTournament, wanted))
