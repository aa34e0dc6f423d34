"""The cards that a signed link opens, whoever else may follow: one player's, or a family's."""

from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context
from chalicelib.hall.following import MOST_OF_A_TEAM
from chalicelib.hall.read_hall import Hall, hall_of, hall_with_family
from chalicelib.hall.rows import PlayerCard
from chalicelib.registrations.models import EntryStatus
from chalicelib.registrations.store import find_entries, get_order


class FamilyMember(NamedTuple):
    entry_id: str
    name: str
    section_id: str
    card: PlayerCard | None
    status: EntryStatus | None = None  # why they have no card


@dataclass(frozen=True)
class Family:
    hall: Hall
    members: list[FamilyMember]
    left_out: int  # of a coach's very long list


def show_my_card(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None
) -> tuple[Hall, PlayerCard | None]:
    if not ctx.is_signed(token, "entry", entry_id):
        raise NotFound("entry")
    hall = hall_of(ctx, tournament_id)
    return hall, hall.cards([entry_id]).get(entry_id)


def show_family(ctx: Context, tournament_id: str, family_id: str, token: str | None) -> Family:
    """Everyone who was entered with one address. Anyone can type an address on the entry form, so
    an order's own token opens only that order's players."""
    if ctx.is_signed(token, "family", tournament_id, family_id):
        hall, entry_ids = hall_with_family(ctx, tournament_id, family_id)
    elif ctx.is_signed(token, "order", family_id):
        hall, order = hall_of(ctx, tournament_id), get_order(ctx.table, family_id)
        entry_ids = [*order.shares, *order.waiting_ids] if order.has_been_seated_or_paid else []
    else:
        raise NotFound("family")
    shown = entry_ids[:MOST_OF_A_TEAM]
    return Family(hall, _members(ctx, hall, shown), len(entry_ids) - len(shown))


def _members(ctx: Context, hall: Hall, entry_ids: list[str]) -> list[FamilyMember]:
    """Only someone with no card, such as a sibling on the waitlist, costs a read of their entry."""
    cards = hall.cards(entry_ids)
    others = find_entries(ctx.table, hall.tournament.id, (e for e in entry_ids if e not in cards))
    return [
        *(FamilyMember(key, card.name, card.section_id, card) for key, card in cards.items()),
        *(
            FamilyMember(entry.id, str(entry.player.name), entry.section_id, None, entry.status)
            for entry in others
            if entry.status.is_listed
        ),
    ]
