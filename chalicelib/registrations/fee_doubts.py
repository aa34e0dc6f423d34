"""Entries whose fee may not be theirs to take. No I/O."""

from chalicelib.core.models import find
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.fees.claims import doubt_about
from chalicelib.tournaments.models import Tournament


def fee_doubt(tournament: Tournament, entry: Entry) -> str | None:
    """Why a director should check that the fee which they took is theirs."""
    option = find(tournament.payment_options, entry.payment_option_id)
    if not option or option.id == entry.accepted_fee_id or not entry.is_active:
        return None
    section = tournament.section_even_if_removed(entry.section_id)
    return doubt_about(
        tournament, section, option, entry.player, membership_unproven=entry.membership_unproven
    )
