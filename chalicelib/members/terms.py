"""When a membership ends. It is worked out from its terms, and never stored. No I/O."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date, timedelta

from chalicelib.clubs.models import MembershipPlan
from chalicelib.members.models import Membership, MembershipTerm

_DAY = timedelta(days=1)


def end_of(memberships: Iterable[Membership]) -> date | None:
    """The last day of one person's. None for someone who has never been a member."""
    end = None
    for term in _in_force(memberships):
        if term.plan:
            end = end_after(term.plan, end, term.on)
        elif term.ends_on:
            end = max(term.ends_on, end or term.ends_on)
    return end


def _in_force(memberships: Iterable[Membership]) -> list[MembershipTerm]:
    """A correction replaces only what its director saw, and not what a later merge brings."""
    held = ((each.player_id, term) for each in memberships for term in each.terms)
    kept: list[tuple[str, MembershipTerm]] = []
    for holder, term in sorted(held, key=lambda pair: pair[1].at):
        kept = [*(pair for pair in kept if pair[0] not in term.corrects), (holder, term)]
    return [term for _, term in kept if not term.is_void]


def end_after(plan: MembershipPlan, end: date | None, paid_on: date) -> date:
    """A renewal runs on from the old end. Nobody pays for the time that they had lapsed."""
    if plan.ends_on:
        return max(plan.ends_on, end or plan.ends_on)
    first = max(end + _DAY, paid_on) if end else paid_on
    year, month = divmod(first.year * 12 + first.month - 1 + (plan.months or 0), 12)
    days = monthrange(year, month + 1)[1]
    if first.day > days:
        return date(year, month + 1, days)
    return date(year, month + 1, first.day) - _DAY
