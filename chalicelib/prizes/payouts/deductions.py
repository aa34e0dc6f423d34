"""Entry fees that are deducted from prizes."""

from collections.abc import Iterable

from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.registrations.store import find_entries


def deductions_of(ctx: Context, tournament_id: str, winner_ids: Iterable[str]) -> dict[str, Money]:
    """By winner. A re-entry with none of its own has that of the entry which it replaced."""
    found: dict[str, Money] = {}
    asking = {each: each for each in winner_ids}  # an entry, and the winner that it leads to
    while asking:
        entries = find_entries(ctx.table, tournament_id, asking)
        found |= {asking[e.id]: e.prize_deduction for e in entries if e.prize_deduction}
        asking = {
            e.re_entry_of: asking[e.id] for e in entries if e.re_entry_of and not e.prize_deduction
        }
    return found
