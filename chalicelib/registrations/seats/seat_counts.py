"""The one way in which a change to entries becomes a change to the counters.

What an entry occupies follows from the entry alone. So whatever is done to it, the seats, places
on the waitlist, uses of a code and add-ons move by the difference, and cannot drift.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.outbox.post import post_job
from chalicelib.promos.models import PromoCode
from chalicelib.promos.store import count_uses, take_uses
from chalicelib.registrations import store
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.fees.store import count_add_ons
from chalicelib.tournaments.models import SeatsMayBeFree, Tournament
from chalicelib.tournaments.seats import TAKEN, WAITING, Seats, round_counter
from chalicelib.tournaments.store import count_seats, take_seats


class Move(NamedTuple):
    before: Entry | None  # None for a new entry
    after: Entry


def changing(entry: Entry, **changes: object) -> Move:
    return Move(entry, entry.revised(**changes))


@dataclass(frozen=True)
class Demand:
    """What some moves take, or give back."""

    seats: dict[str, dict[str, int]]  # by section id, and then by counter
    uses: dict[str, int]  # by promo code id
    add_ons: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Room:
    """The counters as they were read."""

    tournament: Tournament
    seats: dict[str, Seats]
    promo: PromoCode | None = None
    stock: dict[str, int] = field(default_factory=dict)  # of the add-ons whose limits must hold


def demand_of(moves: Iterable[Move]) -> Demand:
    counters: Counter[tuple[str, str]] = Counter()
    uses: Counter[str] = Counter()
    add_ons: Counter[str] = Counter()
    for move in moves:
        for entry, sign in ((move.before, -1), (move.after, 1)):
            if entry:
                counters.update(dict.fromkeys(_occupied_by(entry), sign))
                uses.update({entry.redeemed.id: sign} if entry.redeemed else {})
            if entry and entry.holds_add_ons:
                add_ons.update({each.id: sign * each.quantity for each in entry.add_ons})
    seats: dict[str, dict[str, int]] = defaultdict(dict)
    for (section_id, counter), by in counters.items():
        if by:
            seats[section_id][counter] = by
    return Demand(dict(seats), _moved(uses), _moved(add_ons))


def _moved(counts: Counter[str]) -> dict[str, int]:
    return {key: by for key, by in counts.items() if by}


def _occupied_by(entry: Entry) -> set[tuple[str, str]]:
    if not entry.has_seat:
        return {(entry.section_id, WAITING)} if entry.is_active else set()
    return {
        (place.section_id, counter)
        for place in (entry, entry.amendment or entry)
        for counter in (TAKEN, *map(round_counter, place.rounds))
    }


def making(ctx: Context, moves: Sequence[Move], within: Room | None = None) -> list[Action]:
    """The writes for these moves. They fail if they no longer fit `within` that room; with none,
    they take what they need whatever the limits."""
    if not moves:
        return []
    tournament_id, demand = moves[0].after.tournament_id, demand_of(moves)
    actions = [store.save_entry(move.after) for move in moves]
    for section_id, change in demand.seats.items():
        seen = within and within.seats[section_id]
        if seen and seen.limited(change):
            actions.append(take_seats(tournament_id, seen, change))
        else:
            actions.append(count_seats(tournament_id, section_id, change))
    for promo_id, by in demand.uses.items():
        if within and within.promo and within.promo.id == promo_id:
            actions.append(take_uses(within.promo, by))
        else:
            actions.append(count_uses(tournament_id, promo_id, by))
    actions += counting_add_ons(tournament_id, demand, within)
    if any(each.get(TAKEN, 0) < 0 or each.get(WAITING, 0) > 0 for each in demand.seats.values()):
        actions.append(post_job(ctx, SeatsMayBeFree(tournament_id=tournament_id)))
    return actions


def counting_add_ons(tournament_id: str, demand: Demand, within: Room | None) -> list[Action]:
    limited = [e for e in within.tournament.add_ons if e.id in within.stock] if within else []
    limits = {each.id: each.limit for each in limited if each.limit}
    return [count_add_ons(tournament_id, demand.add_ons, limits)] if demand.add_ons else []
