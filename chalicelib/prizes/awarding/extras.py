"""Awards of which there is no fixed number: trophies for a tie, and medals for a score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from chalicelib.prizes.awarding.terms import Award, Contest, Placed, PrizeRules, Terms
from chalicelib.prizes.awarding.wording import ordinal, say_figure, say_tie


def with_extras(contests: Sequence[Contest], awards: Sequence[Award], terms: Terms) -> list[Award]:
    """They come after every place is settled, so they take nothing from anybody."""
    extras = _Extras(contests, awards, terms)
    for contest in contests:
        if contest.trophies_for_ties:
            extras.add_trophies(contest)
    for contest in contests:
        if contest.medal_score is not None:
            extras.add_medals(contest, contest.medal_score)
    return [award for contest in contests for award in extras.by_list[contest.id]]


class _Extras:
    def __init__(self, contests: Sequence[Contest], awards: Sequence[Award], terms: Terms) -> None:
        self._terms = terms
        self._one_each = {each.id for each in contests if not terms.stands_apart(each)}
        self.by_list: dict[str, list[Award]] = defaultdict(list)
        self._by_player: dict[str, list[Award]] = defaultdict(list)
        for award in awards:
            self._add(award)

    def add_trophies(self, contest: Contest) -> None:
        awarded = self.by_list[contest.id]
        last = next((a for a in awarded if a.trophy and a.place == len(contest.amounts)), None)
        if not last or not (level := list(self._level_with(last.player, contest))):
            return
        shared = last.shared_place or last.place
        awarded[awarded.index(last)] = replace(last, shared_place=shared)
        tie = say_tie([last.player, *level], contest.measure)
        why = [f"{tie} All who tie with {ordinal(last.place)} place have a trophy."]
        sharing = {award.player.id: index for index, award in enumerate(awarded)}
        for place, player in enumerate(level, last.place + 1):
            if player.id in sharing and self._terms.rules is PrizeRules.LISTS:
                cash = awarded[sharing[player.id]]
                both = replace(cash, trophy=True, why=[*cash.why, *why], shared_place=shared)
                awarded[sharing[player.id]] = both
            else:
                self._add(Award(contest.id, place, player, 0, True, why, shared))
        awarded.sort(key=lambda award: award.place)

    def add_medals(self, contest: Contest, score: Fraction) -> None:
        place = max([len(contest.amounts), *(award.place for award in self.by_list[contest.id])])
        terms = f"A medal is for {say_figure(score, contest.measure)} or more"
        for player in contest.ranking:
            has_scored = player.scored and player.points >= score
            if has_scored and not (player.id in self._terms.barred or self._held(player, contest)):
                place += 1
                why = (
                    f"{terms}, and {player.name} has {say_figure(player.points, contest.measure)}."
                )
                self._add(Award(contest.id, place, player, 0, True, [why], medal=True))

    def _level_with(self, last: Placed, contest: Contest) -> Iterator[Placed]:
        """Those below them who can still take a trophy."""
        for player in contest.on_score(last.points):
            held = self._held(player, contest)
            if self._terms.rules is PrizeRules.USCHESS:  # where trophies go apart from cash
                has_another = any(award.trophy for award in held)
            else:
                has_another = any(award.list_id != contest.id for award in held)
            if player.rank > last.rank and not (has_another or player.id in self._terms.barred):
                yield player

    def _held(self, player: Placed, contest: Contest) -> list[Award]:
        """Their awards on this list, and on those that allow one prize between them."""
        rivals = self._one_each if contest.id in self._one_each else {contest.id}
        return [award for award in self._by_player[player.id] if award.list_id in rivals]

    def _add(self, award: Award) -> None:
        self.by_list[award.list_id].append(award)
        self._by_player[award.player.id].append(award)
