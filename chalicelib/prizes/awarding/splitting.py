"""One list on its own, paid by Place, Shared or Hort."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from operator import attrgetter, ne

from chalicelib.core.exact import over_one_denominator
from chalicelib.core.money import Currency
from chalicelib.prizes.awarding.terms import Method, Placed, Prize, Share
from chalicelib.prizes.awarding.wording import (
    ordinal,
    say_all,
    say_division,
    say_merit,
    say_money,
    say_pot,
    say_prize,
    say_tie,
    say_what_parts,
)

_STOP = attrgetter("stop")


class Split:
    """Positions count from 0 among those still standing. A tie is a range of positions.

    Shared and Hort divide money among those on equal points. Place divides it only among those who
    share a place.
    """

    def __init__(
        self, prizes: Sequence[Prize], ranking: Sequence[Placed], currency: Currency
    ) -> None:
        self._prizes = prizes
        self._contest = prizes[0].contest
        self._currency = currency
        self._money_above = [0, *accumulate(prize.amount for prize in prizes)]
        self._players = {player.id: player for player in ranking}
        self._standing = list(self._players)
        self._by_place = self._contest.method is Method.PLACE
        self._divides = not self._by_place or any(player.joint for player in ranking)
        if self._by_place:
            scores = [player.joint or player.rank for player in ranking]
        else:
            scores, _ = over_one_denominator(player.points for player in ranking)
        levels = accumulate(map(ne, scores, scores[1:]), initial=0)
        self._level = dict(zip(self._standing, levels, strict=False))
        self._ties: list[range] = []
        self._worths: dict[str, Fraction] = {}
        self._settle(0)

    def strike(self, player_id: str) -> None:
        if player_id in self._players:
            position = self._standing.index(player_id)
            del self._standing[position]
            if position < len(self.winners):
                self._settle(self._level[player_id])

    def worth(self, player_id: str) -> Fraction:
        if player_id not in self._worths:
            position = self.winners.index(player_id)
            tie = self._ties[bisect_right(self._ties, position, key=_STOP)]
            self._worths[player_id] = self._share(tie, position)
        return self._worths[player_id]

    def name_for(self, player_id: str) -> str:
        return self._contest.name

    def shares(self) -> Iterator[Share]:
        for tie in self._ties:
            pot = self._prizes[tie.start : tie.stop]
            together = self._say_tie(tie, pot)
            for position in tie:
                own = self._prizes[position] if position < len(self._prizes) else None
                player = self._players[self._standing[position]]
                amount = self._share(tie, position)
                why = together + self._say_share(tie, position, amount)
                trophy = bool(own and own.is_trophy)
                if trophy and len(tie) > 1:
                    why.append(f"The trophy for this place goes whole{self._say_by(position)}.")
                place = self._prizes[0].place + position
                yield Share(player, self._contest, place, amount, pot, why, trophy)

    def _settle(self, level: int) -> None:
        """From this level down, since nothing changes for those above it."""
        above = bisect_left(self._standing, level, key=self._level.__getitem__)
        del self._ties[bisect_right(self._ties, above, key=_STOP) :]
        self._worths = {who: each for who, each in self._worths.items() if self._level[who] < level}
        position = self._ties[-1].stop if self._ties else 0
        end = min(len(self._prizes), len(self._standing))
        while position < end:
            self._ties.append(self._tie_from(position))
            position = self._ties[-1].stop
        self.winners = self._standing[:position]

    def _tie_from(self, first: int) -> range:
        if not self._divides or not self._prizes[first].amount:
            return range(first, first + 1)
        tie = range(first, self._end_of_level(first))
        if self._by_place or not (minimum := self._contest.minimum_share):
            return tie
        kept = bisect_left(
            tie, True, key=lambda last: self._share(range(first, last + 1), last) < minimum
        )
        return tie[: max(kept, 1)]

    def _end_of_level(self, position: int) -> int:
        level = self._level[self._standing[position]]
        return bisect_right(self._standing, level, position, key=self._level.__getitem__)

    def _share(self, tie: range, position: int) -> Fraction:
        pot = self._money(tie.start, tie.stop)
        if self._contest.method is Method.HORT:
            own = self._own_place(tie, position)
            return Fraction(own * len(tie) + pot, 2 * len(tie))
        return Fraction(pot, len(tie))

    def _own_place(self, tie: range, position: int) -> Fraction | int:
        """A place that is shared is worth the mean of those that it covers."""
        if not (joint := self._at(position).joint):
            return self._money(position, position + 1)
        start = bisect_left(tie, joint, key=lambda each: self._at(each).place)
        stop = bisect_right(tie, joint, key=lambda each: self._at(each).place)
        return Fraction(self._money(tie.start + start, tie.start + stop), stop - start)

    def _money(self, start: int, stop: int) -> int:
        """Places past the end of the list are worth nothing."""
        last = len(self._prizes)
        return self._money_above[min(stop, last)] - self._money_above[min(start, last)]

    def _say_tie(self, tie: range, pot: Sequence[Prize]) -> list[str]:
        if not pot[0].amount:
            return []
        level = self._players_at(tie.start, self._end_of_level(tie.start))
        why = [say_tie(level, self._contest.measure)] if len(level) > 1 else []
        if why and self._by_place and level[0].scored:
            why.append("No tiebreak parts them.")
        if dropped := [player.name for player in level[len(tie) :]]:
            minimum = say_money(self._contest.minimum_share, self._currency)
            why.append(f"So that no share is under {minimum}, it leaves out {say_all(dropped)}.")
        if len(tie) > 1:
            why.append(say_pot([prize for prize in pot if prize.amount], self._currency))
            mean = say_division(pot, len(tie), self._currency)
            is_hort = self._contest.method is Method.HORT
            why.append(f"The mean is {mean}." if is_hort else f"{mean} each.")
        return why

    def _say_share(self, tie: range, position: int, amount: Fraction) -> list[str]:
        if len(tie) == 1:
            return [self._say_outright(position)]
        if self._contest.method is not Method.HORT:
            return []
        own = self._own_place(tie, position)
        mean = Fraction(self._money(tie.start, tie.stop), len(tie))
        place, half, result = (say_money(each, self._currency) for each in (own, mean, amount))
        which = "their shared" if self._at(position).joint else ordinal(position + 1)
        return [
            f"Hort pays half of {which} place and half of the mean: "
            f"({place} + {half}) ÷ 2 = {result}."
        ]

    def _say_outright(self, position: int) -> str:
        player, prize = self._at(position), say_prize(self._prizes[position], self._currency)
        merit = say_merit(player, self._contest.measure)
        return f"{player.name} takes {prize} {merit}{self._say_by(position)}."

    def _say_by(self, position: int) -> str:
        """What parts a player from a neighbour on the same score, if there is one."""
        player = self._at(position)
        near = self._players_at(max(position - 1, 0), position + 2)
        level = [each for each in near if each is not player and each.points == player.points]
        if any(each.place == player.place for each in level):
            return ", and nothing decides who has it among those who share the place"
        if not level:
            return ""
        return f", by {say_what_parts(player, level[-1])} among those on that score"

    def _at(self, position: int) -> Placed:
        return self._players[self._standing[position]]

    def _players_at(self, start: int, stop: int) -> list[Placed]:
        return [self._players[player_id] for player_id in self._standing[start:stop]]
