import random
from datetime import date

import pytest

from chalicelib.club_ratings.elo import FLOOR, Bout, OccasionKind, RatedOccasion, change, histories
from chalicelib.club_ratings.work_out import rows_of
from chalicelib.clubs.rating_terms import RatingTerms
from chalicelib.pages.chart import chart_of
from chalicelib.players.models import Player
from chalicelib.players.names import parse_name

SETTLED = RatingTerms(provisional_games=0)
DAY = date(2027, 1, 1)


def event(*bouts, **more):
    return RatedOccasion(
        OccasionKind.TOURNAMENT, "t", DAY, "Night", [Bout(*b) for b in bouts], **more
    )


def override(**ratings):
    return RatedOccasion(OccasionKind.OVERRIDE, "o", DAY, sets=ratings)


def ratings(terms, *occasions):
    return {each: steps[-1].after for each, steps in histories(terms, occasions).items()}


# The expected score is 0.76 at 200 points ahead, and 10/11 at 400.
@pytest.mark.parametrize(
    ("against", "halves", "gained"),
    [(1500, 2, 16), (1500, 1, 0), (1300, 2, 8), (1300, 1, -8), (1300, 0, -24), (1900, 2, 29)],
)
def test_a_game_is_worth_k_times_the_score_above_what_was_expected(against, halves, gained):
    assert change(SETTLED, 1500, 0, against, halves) == gained


def test_k_is_doubled_until_the_last_provisional_game():
    terms = RatingTerms(k=20, provisional_games=3)
    assert [change(terms, 1000, games, 1000, 2) for games in (0, 2, 3)] == [20, 20, 10]


def test_each_game_starts_from_the_ratings_that_the_one_before_left():
    assert ratings(SETTLED, event(("a", "b", 2), ("b", "a", 2))) == {"a": 1199, "b": 1201}


def test_established_players_only_pass_points_among_themselves():
    dice = random.Random(1)
    bouts = [(*dice.sample("abcdef", 2), dice.randrange(3)) for _ in range(300)]
    found = ratings(SETTLED, event(*bouts))
    assert (sum(found.values()), len({*found.values()}) > 1) == (6 * 1200, True)


def test_nobody_falls_below_the_floor():
    assert ratings(SETTLED.but(start=105), event(("a", "b", 0)))["a"] == FLOOR


def test_only_a_first_tournament_gives_a_starting_rating_and_only_if_asked():
    nights = [event(("a", "b", 1), entered_with={"a": r, "b": r}) for r in (1700, 900)]
    assert ratings(SETTLED, *nights)["a"] == 1200
    assert ratings(SETTLED.but(starts_from_entry=True), *nights)["a"] == 1700


def test_later_games_go_on_from_an_override():
    found = ratings(SETTLED, event(("a", "b", 2)), override(a=1584), event(("a", "b", 2)))
    assert found == {"a": 1587, "b": 1181}


def test_equal_ratings_share_a_rank_and_provisional_ones_come_last_with_none():
    terms = RatingTerms(provisional_games=1)
    found = histories(terms, [event(("b", "a", 1), ("c", "d", 2)), override(e=2000)])
    players = [Player(id=each, club_id="x", name=parse_name(each)) for each in found]
    ranks = [(row.player_id, row.rank) for row in rows_of(terms, found, players)]
    assert ranks == [("c", 1), ("a", 2), ("b", 2), ("d", 4), ("e", None)]


@pytest.mark.parametrize(
    ("line", "ends"), [([1200, 1232, 1190], (1190, 1240)), ([1200, 1200], (1200, 1201))]
)
def test_a_chart_of_ratings_spans_only_their_range(line, ends):
    ticks = chart_of([line], from_zero=False).ticks
    assert (ticks[0][0], ticks[-1][0]) == ends
