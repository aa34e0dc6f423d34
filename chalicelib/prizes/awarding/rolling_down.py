"""Why an award went to somebody other than those ranked above them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from chalicelib.prizes.awarding.terms import Contest, Method, Share
from chalicelib.prizes.awarding.wording import say_all


def note_who_was_passed(shares: Sequence[Share], barred: Mapping[str, str]) -> None:
    """The shares are those of lists from which a player takes one prize at most."""
    held = {share.player.id: share for share in shares}
    by_list: dict[Contest, list[Share]] = defaultdict(list)
    for share in shares:
        by_list[share.contest].append(share)
    for contest, awarded in by_list.items():
        last = max(share.player.rank for share in awarded)
        ranks, passed = [], []
        for player in contest.ranking:
            if player.rank >= last:
                break
            if reason := barred.get(player.id) or _elsewhere(held.get(player.id), contest):
                ranks.append(player.rank)
                passed.append(f"{player.name} ({reason})")
        for share in awarded:
            if above := bisect_left(ranks, share.player.rank):
                share.why.insert(0, f"{contest.name} rolls down past {say_all(passed[:above])}.")


def note_who_left_a_tie(shares: Sequence[Share], barred: Mapping[str, str]) -> None:
    """A tie is divided among fewer when some of it win elsewhere, which changes every figure."""
    held = {share.player.id: share for share in shares}
    ties: dict[tuple[Contest, Fraction], list[Share]] = defaultdict(list)
    for share in shares:
        if share.amount and share.contest.method is not Method.PLACE:
            ties[share.contest, share.player.points].append(share)
    for (contest, points), tie in ties.items():
        left = [
            (player, reason)
            for player in contest.on_score(points)
            if (reason := barred.get(player.id) or _elsewhere(held.get(player.id), contest))
        ]
        if not left:
            continue
        names = say_all(left, say=lambda each: f"{each[0].name} ({each[1]})")
        for share in tie:
            share.why.insert(0, f"Level with them, but left out of the division: {names}.")


def _elsewhere(share: Share | None, contest: Contest) -> str | None:
    if not share or any(prize.contest is contest for prize in share.pot):
        return None
    return f"wins in {share.contest.name}"
