"""What holds of any event, and agreement with slow implementations that are plainly right."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tests.support.prize_files import cents, outcome_of, won

CATEGORIES = ["A", "B", "C"]
AMOUNTS = ["0", "0.01", "10", "25", "25.01", "40", "100", "333.33"]


@st.composite
def events(draw, *, most_players=9, scores=3, amounts=AMOUNTS, **list_options):
    dice = draw(st.randoms(use_true_random=True))
    points = sorted(dice.randrange(scores) for _ in range(dice.randint(0, most_players)))
    players = [
        {
            "id": f"P{rank}",
            "rank": rank,
            "points": score,
            "categories": dice.sample(CATEGORIES, dice.randint(0, 3)),
        }
        for rank, score in enumerate(reversed(points), 1)
    ]
    lists = [
        {
            "id": f"L{number}",
            "category": dice.choice([None, *CATEGORIES]),
            "amounts": sorted(dice.choices(amounts, k=dice.randint(1, 3)), key=float, reverse=True),
            **{option: dice.choice(choices) for option, choices in list_options.items()},
        }
        for number in range(dice.randint(1, 5))
    ]
    return {"players": players, "lists": lists}


@st.composite
def any_events(draw):
    event = draw(
        events(
            method=["place", "shared", "hort"],
            minimum_share=[None, "15"],
            on_top=[False, False, True],
            guaranteed=[0, 1],
        )
    )
    for player in event["players"]:
        player["excluded"] = draw(st.sampled_from([None, None, None, "house player"]))
    return event | {
        "rules": draw(st.sampled_from(["lists", "uschess"])),
        "cumulative": draw(st.booleans()),
        "limits": draw(st.sampled_from([{}, {"A": "20"}])),
        "based_on": draw(st.sampled_from([None, {"target": 7, "entries": 3}])),
    }


def is_eligible(player, prize_list):
    return prize_list["category"] in (None, *player["categories"]) and not player.get("excluded")


@given(any_events())
def test_payouts_never_exceed_the_fund_and_every_cent_is_accounted_for(event):
    outcome = outcome_of(event)
    advertised = sum(Fraction(amount) for each in event["lists"] for amount in each["amounts"])
    assert outcome.total <= outcome.fund <= advertised * 100
    assert outcome.total + sum(prize.amount for prize in outcome.unawarded) == outcome.fund


@given(any_events())
def test_no_ineligible_player_is_paid_and_nobody_passes_a_limit(event):
    players, lists = ({each["id"]: each for each in event[key]} for key in ("players", "lists"))
    outcome = outcome_of(event)
    assert all(is_eligible(players[a.player.id], lists[a.list_id]) for a in outcome.awards)
    limited = [
        name for name, each in players.items() if event["limits"].keys() & each["categories"]
    ]
    assert all(cents(outcome).get(name, 0) <= 2000 for name in limited)


@given(any_events())
def test_one_prize_each_holds_apart_from_lists_on_top(event):
    on_top = {each["id"] for each in event["lists"] if each["on_top"]}
    held = Counter(
        (award.player.id, award.trophy and event["rules"] == "uschess")
        for award in outcome_of(event | {"cumulative": False}).awards
        if award.list_id not in on_top
    )
    assert set(held.values()) <= {1}


def all_prizes(event):
    return [
        (Fraction(amount) * 100, number, place)
        for number, each in enumerate(event["lists"])
        for place, amount in enumerate(each["amounts"], 1)
    ]


@given(events())
def test_place_is_richest_first_then_list_order(event):
    free, expected = list(event["players"]), []
    for _, number, place in sorted(all_prizes(event), key=lambda prize: -prize[0]):
        prize_list = event["lists"][number]
        if winner := next((each for each in free if is_eligible(each, prize_list)), None):
            free.remove(winner)
            expected.append((prize_list["id"], place, winner["id"]))
    assert won(outcome_of(event)) == sorted(expected)


def by_trying_every_subgroup(event):
    @cache
    def best(players, prizes):
        """The most money, and the prizes that make it."""
        if not players:
            return 0, frozenset()
        options = [best(players[1:], prizes)]
        for prize in prizes:
            if is_eligible(event["players"][players[0]], event["lists"][prize[1]]):
                money, taken = best(players[1:], prizes - {prize})
                options.append((money + prize[0], taken | {prize}))
        return max(options, key=lambda option: option[0])

    unpaid = tuple(range(len(event["players"])))
    _, pool = best(unpaid, frozenset(all_prizes(event)))
    while unpaid:
        subgroups = [each for n in range(len(unpaid), 0, -1) for each in combinations(unpaid, n)]
        lowest = min(subgroups, key=lambda each: Fraction(best(each, pool)[0], len(each)))
        money, taken = best(lowest, pool)
        yield from ((f"P{number + 1}", Fraction(money, len(lowest))) for number in lowest)
        unpaid, pool = tuple(each for each in unpaid if each not in lowest), pool - taken


@given(events(most_players=5, scores=1, amounts=[1, 2, 3, 5, 8, 20, 60, 200]))
def test_a_us_chess_tie_is_paid_as_if_every_subgroup_were_tried(event):
    for number, each in enumerate(event["lists"]):  # no two alike, so that there is one answer
        each["amounts"] = [f"{whole}.{number}{3 - n}" for n, whole in enumerate(each["amounts"])]
    got = cents(outcome_of(event | {"rules": "uschess"}))
    assert all(abs(got.get(name, 0) - due) < 1 for name, due in by_trying_every_subgroup(event))
