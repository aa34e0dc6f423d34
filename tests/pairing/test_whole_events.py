from collections import Counter
from functools import cache
from itertools import combinations, permutations
from random import Random

import networkx
import pytest

from chalicelib.pairing.answer import WarningKind
from chalicelib.pairing.contenders import Contender
from chalicelib.pairing.engines import pair
from chalicelib.pairing.request import TeamMates
from chalicelib.pairing.uschess.assignment import first_cheapest
from chalicelib.pairing.uschess.cards import Card
from chalicelib.pairing.uschess.matching import most_couples
from chalicelib.results.crosstable import Result
from tests.support.swiss import DUTCH, USCHESS, boards, meetings, random_event, warned

FREE_POINTS = {Result.PAIRING_BYE, Result.FORFEIT_WIN}


def played(request):
    games = ((each.start, game) for each in request.players for game in each.games.values())
    return Counter((start, game.opponent) for start, game in games if game.was_played)


def had_a_free_point(request):
    games = ((each.start, game) for each in request.players for game in each.games.values())
    return {start for start, game in games if game.result in FREE_POINTS}


def least_harm(request):
    """The fewest rematches, and then second byes, of all the ways to pair."""
    met, barred = played(request), had_a_free_point(request)

    @cache
    def best(seats):
        if not seats:
            return 0
        one, *rest = seats
        return min(
            (10 * ((one, other) in met) if other else one in barred)
            + best(tuple(each for each in rest if each != other))
            for other in rest
        )

    return divmod(best((*request.playing, *[0] * (len(request.playing) % 2))), 10)


def check_everyone_is_seated_once(request, pairing):
    seated = [start for board in boards(pairing) for start in board]
    assert sorted([*seated, *filter(None, [pairing.bye])]) == sorted(request.playing)
    assert all(board.why and all(why.say({}) for why in board.why) for board in pairing.boards)


@pytest.mark.parametrize(("rules", "events"), [(USCHESS, 20), (DUTCH, 6)])
def test_in_random_events_everyone_plays_once_with_no_rematch_and_no_second_bye(rules, events):
    for seed in range(events):
        chance = Random(seed)
        options = {"accelerated": seed % 4 == 0, "team_mates": chance.choice(list(TeamMates))}
        size = chance.randint(18, 30 if rules is DUTCH else 70)
        for request, pairing in random_event(seed, size, 6, rules, chance.randint(2, 9), **options):
            check_everyone_is_seated_once(request, pairing)
            assert not meetings(pairing) & played(request).keys()
            assert pairing.bye not in had_a_free_point(request)


@pytest.mark.parametrize(("rules", "events"), [(USCHESS, 60), (DUTCH, 20)])
def test_a_small_field_gets_the_fewest_rematches_that_any_pairing_has_and_is_told(rules, events):
    for seed in range(events):
        for request, pairing in random_event(seed, 3 + seed % 7, 8, rules):
            check_everyone_is_seated_once(request, pairing)
            rematches = len(meetings(pairing) & played(request).keys())
            assert warned(pairing).count(WarningKind.REMATCH) == rematches
            if max(played(request).values(), default=0) < 2:  # or a third meeting is at stake
                second_bye = pairing.bye in had_a_free_point(request)
                assert (rematches, second_bye) == least_harm(request)


@pytest.mark.parametrize("rules", [USCHESS, DUTCH])
def test_the_same_request_gives_the_same_pairing(rules):
    for request, pairing in random_event(1, 21, 4, rules, 4, team_mates=TeamMates.PLUS_TWO):
        assert pair(request) == pairing


def test_a_school_that_is_most_of_a_large_field_meets_itself_as_little_as_it_can():
    for request, pairing in random_event(3, 120, 3, USCHESS, 2, team_mates=TeamMates.NEVER):
        check_everyone_is_seated_once(request, pairing)
        school = sum(request.players[n - 1].team == "School 0" for n in request.playing)
        assert (
            warned(pairing).count(WarningKind.TEAM_MATES)
            == school - (len(request.playing) + 1) // 2
        )


def test_the_search_for_opponents_pairs_as_many_as_networkx_does():
    for seed in range(300):
        chance = Random(seed)
        cards = [Card(Contender(start=rank), rank, 0) for rank in range(chance.randint(2, 16))]
        graph, share = networkx.Graph(), chance.uniform(0.1, 0.4)
        for one, other in combinations(cards, 2):
            if chance.random() < share:
                graph.add_edge(one, other)
            else:
                one.barred.add(other)
                other.barred.add(one)
        found = most_couples(cards)
        assert networkx.is_matching(graph, set(found))
        assert len(found) == len(networkx.max_weight_matching(graph))


def test_the_assignment_is_the_first_of_the_cheapest():
    for seed in range(100):
        chance = Random(seed)
        costs = [chance.choices(range(4), k=5) for _ in range(5)]
        totals = {way: sum(map(list.__getitem__, costs, way)) for way in permutations(range(5))}
        assert tuple(first_cheapest(costs)) == min(totals, key=totals.get)
