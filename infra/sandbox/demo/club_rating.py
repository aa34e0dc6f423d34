"""The demo club's own rating, from a few casual games."""

from datetime import timedelta
from itertools import combinations, cycle

from chalicelib.club_ratings.commands import NewCasualGame, RatingTermsChanges
from chalicelib.club_ratings.manage import edit_terms
from chalicelib.club_ratings.record import record_game
from chalicelib.core.decoding import decode
from chalicelib.directory.browse import all_players
from chalicelib.gateways.context import Context


def keep_a_rating(owner: Context, club_id: str) -> None:
    terms = {"enabled": True, "provisional_games": 3}
    edit_terms(owner, club_id, decode(RatingTermsChanges, terms))
    pairs = combinations(all_players(owner, club_id)[:4], 2)
    results = cycle(["1-0", "0-1", "1-0", "1/2-1/2"])
    for days_ago, (white, black) in enumerate(pairs, 1):
        on = owner.now().date() - timedelta(days=days_ago)
        game = {"white_id": white.id, "black_id": black.id, "result": next(results), "on": on}
        record_game(owner, club_id, decode(NewCasualGame, game))
