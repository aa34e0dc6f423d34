"""What some tied players could take from a pool, and which of them could take the least."""

from collections import defaultdict
from collections.abc import Sequence

from chalicelib.prizes.awarding.evening_out import Members, below_average
from chalicelib.prizes.awarding.terms import Contest, Prize


def best_take(members: Members, prizes: Sequence[Prize]) -> dict[str, Prize]:
    """Goes through the prizes, richest first, and takes each that one more member can hold."""
    eligible: dict[Contest, list[str]] = defaultdict(list)
    for player_id, contests in members.items():
        for contest in contests:
            eligible[contest].append(player_id)
    held: dict[str, Prize] = {}
    full: set[Contest] = set()

    def hand_out(prize: Prize, tried: set[Contest]) -> bool:
        tried.add(prize.contest)
        candidates = eligible[prize.contest]
        taker = next((each for each in candidates if each not in held), None)
        if taker is None:
            movable = (each for each in candidates if held[each].contest not in tried)
            taker = next((each for each in movable if hand_out(held[each], tried)), None)
        if taker is not None:
            held[taker] = prize
        return taker is not None

    for prize in prizes:
        if prize.contest not in full and not hand_out(prize, set(full)):
            full.add(prize.contest)
    return held


def lowest_subgroup(members: Members, pool: Sequence[Prize]) -> Members:
    """The largest subgroup whose best take, divided by its number, is the lowest."""
    while poorer := below_average(members, best_take(members, pool)):
        members = poorer
    return members
