"""A completed tournament of the demo club, with a tie to settle. Its people are invented."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.prizes.categories.edit_categories import add_category
from chalicelib.prizes.commands import NewCategory, NewPrizeList, PrizeRuleChanges
from chalicelib.prizes.lists.edit_lists import add_list
from chalicelib.prizes.lists.edit_rules import edit_rules
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.rounds.by_hand import record_places
from chalicelib.rounds.commands import FinalPlaces
from chalicelib.standings.complete import complete
from chalicelib.tournaments.commands import NewTournament
from chalicelib.tournaments.manage import create_tournament

# In finishing order, each with their points, rating and grade.
_PLAYERS = [
    ("Rosalind Ekwueme", "4", 2012, "Adult"),
    ("Fergus Adeyinka", "3", 1844, "Adult"),
    ("Sunniva Prakash", "3", 1561, "7"),
    ("Leopold Marchetti", "3", 1497, "11"),
    ("Ximena Dunleavy", "2", 1320, "Adult"),
    ("Ansel Whitlaw", "1.5", 988, "4"),
]


def award_prizes(owner: Context, club_id: str, zone: str) -> None:
    details = {
        "name": "Mill Street Class Swiss",
        "starts_on": owner.now().astimezone(ZoneInfo(zone)).date() - timedelta(weeks=1),
        "sections": [{"name": "Open"}],
    }
    tournament = create_tournament(owner, club_id, decode(NewTournament, details))
    section_id = tournament.sections[0].id
    places = []
    for place, (name, points, rating, grade) in enumerate(_PLAYERS, 1):
        entry = {"name": name, "rating": rating, "grade": grade, "section_id": section_id}
        add_player(owner, tournament.id, decode(AddPlayer, entry))
        places.append({"player": name, "place": place, "points": points})
    record_places(owner, tournament.id, section_id, decode(FinalPlaces, {"players": places}))
    _offer_prizes(owner, tournament.id)
    complete(owner, tournament.id)


def _offer_prizes(owner: Context, tournament_id: str) -> None:
    edit_rules(owner, tournament_id, decode(PrizeRuleChanges, {"rules": "uschess"}))
    add_list(owner, tournament_id, decode(NewPrizeList, {"amounts": ["150", "90", "50"]}))
    for name, criteria, amounts in [
        ("Under 1600", {"max_rating": 1599}, ["60", "30"]),
        ("Grade 8 and below", {"max_grade": "8"}, ["0", "0"]),
    ]:
        wanted = decode(NewCategory, {"name": name, "criteria": criteria})
        category = add_category(owner, tournament_id, wanted)
        prizes = {"kind": "category", "category_id": category.id, "amounts": amounts}
        add_list(owner, tournament_id, decode(NewPrizeList, prizes))
