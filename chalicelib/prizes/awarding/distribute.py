"""Settles all the prize lists of one event."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from chalicelib.prizes.awarding.based_on import Fund
from chalicelib.prizes.awarding.cents import in_whole_cents
from chalicelib.prizes.awarding.extras import with_extras
from chalicelib.prizes.awarding.joint_places import with_shared_places
from chalicelib.prizes.awarding.limits import within_limits
from chalicelib.prizes.awarding.oddities import oddities
from chalicelib.prizes.awarding.one_each import Payer, one_prize_each
from chalicelib.prizes.awarding.pooling import Pools
from chalicelib.prizes.awarding.rolling_down import note_who_left_a_tie, note_who_was_passed
from chalicelib.prizes.awarding.splitting import Split
from chalicelib.prizes.awarding.terms import (
    Award,
    Contest,
    Distribution,
    Placed,
    Prize,
    PrizeRules,
    Share,
    Terms,
    Unawarded,
)
from chalicelib.prizes.awarding.wording import worth_of

Offer = Mapping[Contest, list[Prize]]


def distribute(contests: Sequence[Contest], terms: Terms) -> Distribution:
    """The contests come in the order of the prize lists."""
    fund = Fund(contests, terms)
    offer = fund.on_offer()
    scaling = {contest: fund.say_scaling(contest) for contest in offer}
    room = Counter(terms.limits)
    awards: list[Award] = []
    unawarded: list[Unawarded] = []
    drawn_on: set[Prize] = set()
    for payers in _settled_together(offer, terms):
        shares = one_prize_each(payers, terms.currency)
        if terms.rules is PrizeRules.LISTS:
            note_who_left_a_tie(shares, terms.barred)
        note_who_was_passed(shares, terms.barred)
        for purse in _by_purse(within_limits(shares, room, terms)):
            prizes = {prize for pot in {s.pot[0]: s.pot for s in purse}.values() for prize in pot}
            paid = list(_rounded(purse, scaling))
            if kept_back := worth_of(prizes) - sum(award.amount for award in paid):
                unawarded.append(_kept_back(purse[0].purse, kept_back))
            room.subtract({a.player.id: a.amount for a in paid if a.player.id in room})
            drawn_on |= prizes
            awards += paid
    offered = [prize for each in offer.values() for prize in each]
    unawarded += [_not_won(prize, terms) for prize in offered if prize not in drawn_on]
    order = {contest.id: number for number, contest in enumerate(contests)}
    awards.sort(key=lambda each: (order[each.list_id], each.place, each.player.rank))
    awards = list(with_shared_places(awards))
    odd = list(oddities(contests, awards, terms))
    on_player: dict[str | None, list[str]] = defaultdict(list)
    for player_id, words in odd:
        on_player[player_id].append(words)
    remarks = {contest.id: contest.remark for contest in contests}
    return Distribution(
        [
            _with_remarks(a, remarks[a.list_id], on_player[a.player.id])
            for a in with_extras(contests, awards, terms)
        ],
        sorted(unawarded, key=lambda each: (order[each.list_id], each.place)),
        worth_of(offered),
        [words for _, words in odd],
    )


def _with_remarks(award: Award, on_list: str, theirs: Sequence[str]) -> Award:
    remarks = [words for words in (award.player.feat, on_list, *theirs) if words]
    return replace(award, why=[*award.why, *remarks]) if remarks else award


def _settled_together(offer: Offer, terms: Terms) -> Iterator[Sequence[Payer]]:
    """Each set of prizes from which a player takes one at most."""
    apart = list(filter(terms.stands_apart, offer))
    together = [contest for contest in offer if contest not in apart]
    for contests in [together, *([contest] for contest in apart)]:
        rankings = {contest: _eligible(contest, terms) for contest in contests}
        if terms.rules is PrizeRules.LISTS:
            yield [Split(offer[each], rankings[each], terms.currency) for each in contests]
        else:
            yield list(_cash_pools(offer, rankings, terms))
            yield list(_trophies(offer, rankings, terms))


def _eligible(contest: Contest, terms: Terms) -> Sequence[Placed]:
    return [player for player in contest.ranking if player.id not in terms.barred]


def _cash_pools(
    offer: Offer, rankings: Mapping[Contest, Sequence[Placed]], terms: Terms
) -> Iterator[Pools]:
    for measure in dict.fromkeys(contest.measure for contest in rankings):
        alike = {contest: each for contest, each in rankings.items() if contest.measure == measure}
        cash = [prize for contest in alike for prize in offer[contest] if prize.amount]
        yield Pools(cash, alike, terms.currency)


def _trophies(
    offer: Offer, rankings: Mapping[Contest, Sequence[Placed]], terms: Terms
) -> Iterator[Split]:
    for contest, ranking in rankings.items():
        if trophies := [prize for prize in offer[contest] if prize.is_trophy]:
            yield Split(trophies, ranking[trophies[0].place - 1 :], terms.currency)


def _by_purse(shares: Sequence[Share]) -> Iterable[list[Share]]:
    purses: dict[Prize, list[Share]] = defaultdict(list)
    for share in sorted(shares, key=lambda share: share.player.rank):
        purses[share.purse].append(share)
    return purses.values()


def _rounded(purse: Sequence[Share], scaling: Mapping[Contest, str | None]) -> Iterator[Award]:
    for share, cents in zip(purse, in_whole_cents([each.amount for each in purse]), strict=True):
        if cents:
            share.why[:0] = filter(None, dict.fromkeys(scaling[each.contest] for each in share.pot))
        if share.amount.denominator > 1:
            way = "up" if cents > share.amount else "down"
            share.why.append(f"Rounded {way}: spare cents go by largest remainder, then rank.")
        if cents or share.trophy:
            won = share.contest.id, share.place, share.player, cents, share.trophy, share.why
            yield Award(*won, share.shared_place)


def _kept_back(prize: Prize, excess: int) -> Unawarded:
    why = "This is over a winner’s limit, and nobody else can take it."
    return Unawarded(prize.contest.id, prize.place, excess, False, why)


def _not_won(prize: Prize, terms: Terms) -> Unawarded:
    has_anyone = any(player.id not in terms.barred for player in prize.contest.ranking)
    why = "Everyone who could win it has another prize." if has_anyone else "Nobody is eligible."
    why = f"{why} {prize.contest.remark}".strip()
    return Unawarded(prize.contest.id, prize.place, prize.amount, prize.is_trophy, why)
