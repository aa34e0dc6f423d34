"""A season of the demo club, three nights in. Its people are invented."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.rounds.by_hand import record_places
from chalicelib.rounds.commands import FinalPlaces
from chalicelib.seasons import commands
from chalicelib.seasons.editing.categories import add_category
from chalicelib.seasons.editing.event_bonuses import save_bonuses
from chalicelib.seasons.editing.link_events import link_event
from chalicelib.seasons.editing.manage import create_season
from chalicelib.seasons.editing.prize_lists import add_prize_list
from chalicelib.standings.complete import complete
from chalicelib.tournaments.commands import NewTournament
from chalicelib.tournaments.manage import create_tournament

_SEASON = {
    "name": "Blitz Grand Prix",
    "base": {"table": [10, 7, 5, 3, 2, 1], "ties": "average"},
    "best": {"percent": 60},
    "fields": [{"name": "Puzzle quiz", "description": "Half a point for each puzzle solved."}],
    "rules": [
        {"name": "Turning up", "bonus": 1},
        {
            "name": "Four or more",
            "bonus": "0.5",
            "when": [{"on": "points", "op": ">=", "value": 4}],
        },
    ],
}
# Each with their rating, and their score on each night.
_PLAYERS: dict[str, tuple[int, list[str | None]]] = {
    "Leocadia Marsh": (1921, ["4.5", "3", "2.5"]),
    "Rufus Adeyemi-Holt": (1768, ["3", "4", "4"]),
    "Signe Tarrow": (1544, ["3", None, "3.5"]),
    "Emeka Lindgren": (1490, ["2.5", "2", "3"]),
    "Philippa Dunmore": (1262, ["1.5", "1", "1"]),
    "Anselm Quiroga": (1038, ["0.5", "0", "1"]),
}
_NIGHTS = 3


def run_a_season(owner: Context, club_id: str, zone: str) -> None:
    season_id = create_season(owner, club_id, decode(commands.NewSeason, _SEASON)).id
    wanted = {"name": "Under 1600", "criteria": {"max_rating": 1599}}
    category = add_category(owner, season_id, decode(commands.NewSeasonCategory, wanted))
    for prizes in (
        {"name": "Overall", "amounts": [60, 30], "method": "shared"},
        {"name": category.name, "amounts": [20], "category_id": category.id},
    ):
        add_prize_list(owner, season_id, decode(commands.NewSeasonPrizeList, prizes))
    today = owner.now().astimezone(ZoneInfo(zone)).date()
    for night in range(_NIGHTS):
        day = today - timedelta(weeks=_NIGHTS - night)
        tournament_id, entry_ids = _play(owner, club_id, night, day)
        link_event(owner, season_id, decode(commands.LinkEvent, {"tournament_id": tournament_id}))
        cells = [{"entry_id": entry_ids[-1 - night], "field": "puzzle-quiz", "value": "1.5"}]
        quiz = decode(commands.EventBonusChanges, {"cells": cells})
        save_bonuses(owner, season_id, tournament_id, quiz)


def _play(owner: Context, club_id: str, night: int, day: date) -> tuple[str, list[str]]:
    details = {"name": f"Blitz Night {night + 1}", "starts_on": day, "sections": [{"name": "Open"}]}
    tournament = create_tournament(owner, club_id, decode(NewTournament, details))
    section_id, scores = tournament.sections[0].id, {}
    for name, (rating, scored) in _PLAYERS.items():
        if scored[night]:
            entry = {"name": name, "rating": rating, "email": f"{name.split()[0]}@example.com"}
            entry |= {"section_id": section_id, "send_confirmation": False}
            scores[add_player(owner, tournament.id, decode(AddPlayer, entry)).id] = scored[night]
    places = {"players": [{"player": each, "points": score} for each, score in scores.items()]}
    record_places(owner, tournament.id, section_id, decode(FinalPlaces, places))
    complete(owner, tournament.id)
    return tournament.id, list(scores)
