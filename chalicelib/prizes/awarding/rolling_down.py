"""Why an award went to somebody other than those ranked above them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence

from chalicelib.prizes.awarding.terms import Contest, Share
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


def _elsewhere(share: Share | None, contest: Contest) -> str | None:
    if not share or any(prize.contest is contest for prize in share.pot):
        return None
    return f"wins in {share.contest.name}"
