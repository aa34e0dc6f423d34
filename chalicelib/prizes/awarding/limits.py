"""A limit on what some players may win. The excess goes to their score group, else the next."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from chalicelib.prizes.awarding.terms import Placed, Prize, Share, Terms
from chalicelib.prizes.awarding.wording import say_all, say_money


def within_limits(shares: Sequence[Share], room: Mapping[str, int], terms: Terms) -> list[Share]:
    """There is one share a player. An excess that nobody can take stays in its purse."""
    held = {share.player.id: share for share in shares}
    while over := [
        s for s in held.values() if s.player.id in room and s.amount > room[s.player.id]
    ]:
        first = max(over, key=lambda share: share.player.points)
        givers = [share for share in over if share.pot is first.pot]
        excess = sum((_cap(share, room[share.player.id], terms) for share in givers), Fraction())
        full = {each for each, most in room.items() if most <= _amount_of(each, held)}
        takers = [
            held.setdefault(player.id, Share(player, *prize[:2], Fraction(), first.pot, []))
            for player, prize in _next_in_line(first, full | terms.barred.keys())
        ]
        if takers:
            _pass_on(excess, givers, takers, terms)
            purses = {share.purse for share in takers}
            for share in (each for each in held.values() if each.purse in purses):
                share.purse = first.purse
    return list(held.values())


def _amount_of(player_id: str, held: Mapping[str, Share]) -> Fraction:
    return held[player_id].amount if player_id in held else Fraction()


def _cap(share: Share, most: int, terms: Terms) -> Fraction:
    excess, share.amount = share.amount - most, Fraction(most)
    limit = say_money(terms.limits[share.player.id], terms.currency)
    share.why.append(
        f"{share.player.name} may win at most {limit} in all, "
        f"so {say_money(excess, terms.currency)} is passed on."
    )
    return excess


def _next_in_line(giver: Share, out: set[str]) -> list[tuple[Placed, Prize]]:
    """The best score group, from the giver's down, that could have won some of the same pot."""
    in_line = {
        player.id: (player, prize)
        for prize in {prize.contest: prize for prize in giver.pot}.values()
        for player in prize.contest.ranking
        if player.id not in out and player.points <= giver.player.points
    }
    best = max((player.points for player, _ in in_line.values()), default=None)
    return [(player, prize) for player, prize in in_line.values() if player.points == best]


def _pass_on(excess: Fraction, givers: list[Share], takers: list[Share], terms: Terms) -> None:
    each = excess / len(takers)
    names = say_all([share.player.name for share in givers])
    why = f"The limit on {names} frees {say_money(excess, terms.currency)}"
    if len(takers) > 1:
        why += f", and that ÷ {len(takers)} adds {say_money(each, terms.currency)}."
    else:
        why += ", which is added."
    for share in takers:
        share.amount += each
        share.why.append(why)
