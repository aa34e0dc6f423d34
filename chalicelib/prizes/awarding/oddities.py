"""Awards that follow the rules, and that a director will still be asked about."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from chalicelib.prizes.awarding.terms import Award, Contest, Method, Placed, PrizeRules, Terms
from chalicelib.prizes.awarding.wording import ordinal, say_all, say_money

_MOST_FOR_A_LIST = 5


def oddities(
    contests: Sequence[Contest], awards: Sequence[Award], terms: Terms
) -> Iterator[tuple[str | None, str]]:
    """Each warning, with the player who has less than they might expect."""
    by_list: dict[str, list[Award]] = defaultdict(list)
    totals: Counter[str] = Counter()
    for award in awards:
        by_list[award.list_id].append(award)
        totals[award.player.id] += award.amount
    for contest in contests:
        if awarded := by_list[contest.id]:
            yield from islice(_paid_less(contest, awarded, totals, terms), _MOST_FOR_A_LIST)
            yield from ((None, each) for each in _undecided_trophies(contest, awarded, terms))


def _paid_less(
    contest: Contest, awarded: Sequence[Award], totals: Mapping[str, int], terms: Terms
) -> Iterator[tuple[str, str]]:
    """Winners who have less in all than this list gives to somebody who did no better."""
    richest_first = sorted(awarded, key=lambda award: -award.amount)
    here = {award.player.id for award in awarded}
    last = max((award.player for award in awarded), key=lambda each: each.rank)
    for player in contest.ranking:
        if player.rank > last.rank and player.points < last.points:
            return
        if player.id not in totals or (total := totals[player.id]) >= richest_first[0].amount:
            continue
        has_left = player.id not in here
        richer = (each for each in richest_first if each.amount > total)
        for award in (a for a in richer if _no_better(a.player, player, contest, terms, has_left)):
            has, other = (say_money(each, terms.currency) for each in (total, award.amount))
            cause = " by taking another list’s prize" if has_left else ""
            did = "on the same score" if award.player.points == player.points else "from lower down"
            yield (
                player.id,
                (
                    f"{player.name} has {has}{cause}, while {award.player.name} has {other} "
                    f"in {contest.name} {did}."
                ),
            )
            break


def _no_better(other: Placed, player: Placed, contest: Contest, terms: Terms, left: bool) -> bool:
    if terms.rules is PrizeRules.USCHESS:  # where a class prize rightly lifts some of a tie
        return other.rank > player.rank and other.points < player.points
    if other.place > player.place:
        return True
    return left and contest.method is Method.SHARED and other.points == player.points


def _undecided_trophies(contest: Contest, awarded: Sequence[Award], terms: Terms) -> Iterator[str]:
    trophies = {each.player.joint: each for each in reversed(awarded) if each.trophy}
    for joint, award in reversed(trophies.items()):
        level = contest.on_score(award.player.points) if joint else []
        names = [each.name for each in level if each.joint == joint and each.id not in terms.barred]
        if names[1:] and not _all_have_one(contest, award, awarded):
            yield (
                f"{say_all(names)} share a place, so nothing decides who has the trophy for "
                f"{ordinal(award.place)} in {contest.name}. Break the tie before handing it over."
            )


def _all_have_one(contest: Contest, award: Award, awarded: Sequence[Award]) -> bool:
    last = (each for each in awarded if each.trophy and each.place == len(contest.amounts))
    return contest.trophies_for_ties and any(a.player.joint == award.player.joint for a in last)
