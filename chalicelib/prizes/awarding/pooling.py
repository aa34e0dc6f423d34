"""US Chess cash prizes: each score group pools what it can win, across all lists."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from chalicelib.core.money import Currency
from chalicelib.prizes.awarding.evening_out import Members
from chalicelib.prizes.awarding.subgroups import best_take, lowest_subgroup
from chalicelib.prizes.awarding.terms import Contest, Placed, Prize, Share
from chalicelib.prizes.awarding.wording import (
    say_all,
    say_division,
    say_merit,
    say_pot,
    say_prize,
    say_tie,
    worth_of,
)


class Pools:
    def __init__(
        self,
        prizes: Sequence[Prize],
        rankings: Mapping[Contest, Sequence[Placed]],
        currency: Currency,
    ) -> None:
        """The prizes come in list order, which settles what is still equal after the sort."""
        self._prizes = sorted(prizes, key=lambda prize: (-prize.amount, prize.contest.is_class))
        self._currency = currency
        self._players: dict[str, Placed] = {}
        self._lists_of: dict[str, set[Contest]] = defaultdict(set)
        for contest, ranking in rankings.items():
            for player in ranking:
                self._players[player.id] = player
                self._lists_of[player.id].add(contest)
        self._settle()

    def strike(self, player_id: str) -> None:
        self._players.pop(player_id, None)
        if player_id in self._shares:
            self._settle()

    def worth(self, player_id: str) -> Fraction:
        return self._shares[player_id].amount

    def name_for(self, player_id: str) -> str:
        return self._shares[player_id].contest.name

    def shares(self) -> Iterator[Share]:
        return iter(self._shares.values())

    def _settle(self) -> None:
        self._shares: dict[str, Share] = {}
        left = self._prizes
        from_the_top = sorted(self._players.values(), key=lambda each: (-each.points, each.rank))
        for _, tied in groupby(from_the_top, key=lambda each: each.points):
            if not left:
                break
            group = {player.id: frozenset(self._lists_of[player.id]) for player in tied}
            pool = _among(left, best_take(group, left))
            paid = {
                prize
                for rivals in _rivalries(_with_a_chance(group, pool))
                for prize in self._pay(rivals, pool)
            }
            left = [prize for prize in left if prize not in paid]
        self.winners = sorted(self._shares, key=self.worth, reverse=True)

    def _pay(self, rivals: Members, pool: list[Prize]) -> Iterator[Prize]:
        tied = [self._players[player_id] for player_id in rivals]
        unpaid = rivals
        while unpaid := _with_a_chance(unpaid, pool):
            subgroup = lowest_subgroup(unpaid, pool)
            unpaid = {each: lists for each, lists in unpaid.items() if each not in subgroup}
            # Of equal prizes, the subgroup leaves the one that the others can still win.
            wanted = {contest for lists in unpaid.values() for contest in lists}
            held = best_take(subgroup, sorted(pool, key=lambda p: (-p.amount, p.contest in wanted)))
            pot = _among(pool, held)
            why = self._say_why(tied, subgroup, pot, is_last=not unpaid)
            for player_id, lists in subgroup.items():
                named = held.get(player_id) or next(p for p in pot[::-1] if p.contest in lists)
                amount = Fraction(worth_of(pot), len(subgroup))
                player = self._players[player_id]
                share = Share(player, named.contest, named.place, amount, pot, list(why))
                self._shares[player_id] = share
            _mark_as_tied([self._shares[player_id] for player_id in subgroup])
            pool = [prize for prize in pool if prize not in held.values()]
            yield from pot

    def _say_why(
        self, tied: list[Placed], subgroup: Members, pot: list[Prize], *, is_last: bool
    ) -> list[str]:
        measure, first = pot[0].contest.measure, say_prize(pot[0], self._currency)
        if len(tied) == 1:
            merit = say_merit(tied[0], measure).capitalize()
            return [f"{merit}, {tied[0].name} takes the richest prize left to them: {first}."]
        why = [say_tie(tied, measure)]
        if len(subgroup) < len(tied):
            names = say_all([player.name for player in tied if player.id in subgroup])
            why.append(
                f"The others are paid first, and what they leave of the pool goes to {names}."
                if is_last
                else f"The pool is paid separately to {names}, because an equal share with the "
                "rest would include money that they could not have won."
            )
        if len(subgroup) == 1:
            return [*why, f"That is {first}."]
        each = say_division(pot, len(subgroup), self._currency)
        return [*why, say_pot(pot, self._currency), f"{each} each."]


def _mark_as_tied(pooled: Sequence[Share]) -> None:
    by_list = defaultdict(list)
    for share in pooled:
        by_list[share.contest].append(share)
    for level in (each for each in by_list.values() if each[1:]):
        best = min(share.place for share in level)
        for share in level:
            share.shared_place = best


def _among(prizes: Sequence[Prize], held: Mapping[str, Prize]) -> list[Prize]:
    """The prizes that are held, in their own order."""
    return list(filter(set(held.values()).__contains__, prizes))


def _with_a_chance(members: Members, pool: Sequence[Prize]) -> Members:
    pooled = {prize.contest for prize in pool}
    return {each: lists & pooled for each, lists in members.items() if lists & pooled}


def _rivalries(members: Members) -> Iterator[Members]:
    """Players with no list between them, as in two sections, are not tied with each other."""
    linked: list[frozenset[Contest]] = []
    for lists in dict.fromkeys(members.values()):
        joined = lists.union(*(each for each in linked if each & lists))
        linked = [*(each for each in linked if not each & lists), joined]
    for joined in linked:
        yield {each: lists for each, lists in members.items() if lists <= joined}
