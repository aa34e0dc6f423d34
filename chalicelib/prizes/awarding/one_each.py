"""When prizes are not cumulative, whoever wins on several lists keeps the largest award."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Protocol

from chalicelib.core.exact import over_one_denominator
from chalicelib.core.money import Currency
from chalicelib.prizes.awarding.terms import Share
from chalicelib.prizes.awarding.wording import say_all, say_money


class Payer(Protocol):
    """Prizes that are worked out on their own, and again whenever a winner is struck."""

    winners: list[str]  # from the largest award down; replaced, never changed in place

    def worth(self, player_id: str) -> Fraction: ...

    def name_for(self, player_id: str) -> str: ...

    def strike(self, player_id: str) -> None: ...

    def shares(self) -> Iterator[Share]: ...


def one_prize_each(payers: Sequence[Payer], currency: Currency) -> list[Share]:
    wins = Counter(player_id for payer in payers for player_id in payer.winners)
    on_several = {player_id for player_id, count in wins.items() if count > 1}
    winning = {payer: set(payer.winners) for payer in payers}
    given_up: dict[str, list[tuple[Fraction, str]]] = {}
    while on_several:
        keeper, player_id = _largest_award(payers, on_several)
        given_up[player_id] = []
        for payer in [each for each in payers if each is not keeper]:
            before = payer.winners
            if player_id in winning[payer]:
                given_up[player_id].append((payer.worth(player_id), payer.name_for(player_id)))
            payer.strike(player_id)
            if payer.winners is not before:
                after = set(payer.winners)
                _recount(wins, on_several, winning[payer], after)
                winning[payer] = after
    shares = [share for payer in payers for share in payer.shares()]
    for share in shares:
        if others := given_up.get(share.player.id):
            said = say_all(others, say=lambda other: _say_award(*other, currency))
            share.why.append(f"With one prize each, this is kept in place of {said}.")
    return shares


def _largest_award(payers: Sequence[Payer], on_several: set[str]) -> tuple[Payer, str]:
    """Of equal awards, the one on the earlier list."""
    claims = [
        (payer, player_id)
        for payer in payers
        if (player_id := next(filter(on_several.__contains__, payer.winners), None)) is not None
    ]
    worths, _ = over_one_denominator([payer.worth(player_id) for payer, player_id in claims])
    return claims[worths.index(max(worths))]


def _recount(wins: Counter[str], on_several: set[str], before: set[str], after: set[str]) -> None:
    for player_id in before ^ after:
        wins[player_id] += 1 if player_id in after else -1
        if wins[player_id] > 1:
            on_several.add(player_id)
        else:
            on_several.discard(player_id)


def _say_award(worth: Fraction, list_name: str, currency: Currency) -> str:
    return f"{say_money(worth, currency) if worth else 'a trophy'} in {list_name}"
