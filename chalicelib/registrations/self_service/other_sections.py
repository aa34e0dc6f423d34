"""The sections that a player could move to."""

from contextlib import suppress

from chalicelib.core.errors import Problem
from chalicelib.registrations.models import Amendment
from chalicelib.registrations.seats.seat_counts import Move, demand_of
from chalicelib.registrations.self_service.move_price import move_to
from chalicelib.registrations.self_service.my_entry import MyEntry
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.offer import Offer, SectionOffer


def open_moves(mine: MyEntry, offer: Offer) -> list[Amendment]:
    """One for each fee of each section that is open to them and has a seat."""
    found: list[Amendment] = []
    for section_id, on_offer in offer.sections.items() if mine.can_move else []:
        option_ids: list[str | None] = [each.id for each in on_offer.options]
        for option_id in option_ids or [None]:
            with suppress(Problem):  # closed, or not on sale
                move = move_to(mine, section_id, option_id)
                if move not in found and _would_admit(on_offer, mine, move):
                    found.append(move)
    return found


def _would_admit(on_offer: SectionOffer, mine: MyEntry, move: Amendment) -> bool:
    entry, section = mine.entry, on_offer.section
    wanted = demand_of([Move(entry, entry.but(amendment=move))]).seats.get(section.id, {})
    is_barred = unmet_rules(section, entry.player, mine.tournament.starts_on)
    return section.id != entry.section_id and not is_barred and on_offer.seats.fits(wanted)
