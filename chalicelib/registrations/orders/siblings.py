"""The players of one order count as one family. No I/O."""

from collections.abc import Sequence

from chalicelib.core.models import find
from chalicelib.promos.models import PromoCode
from chalicelib.registrations.billing import priced
from chalicelib.registrations.models import Entry, SiblingDiscount
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import Tournament


def with_sibling_discount(
    tournament: Tournament,
    entries: Sequence[Entry],
    family: Sequence[Applicant],
    promo: PromoCode | None,
) -> list[Entry]:
    """Whoever has the dearest entry pays in full, in however many sections they are."""
    if not (terms := tournament.sibling_discount):
        return list(entries)
    named = list(zip(entries, (each.player.name.folded for each in family), strict=True))
    _, first = max(named, key=lambda pair: pair[0].price or pair[0].nothing)

    def discounted(entry: Entry) -> Entry:
        option = find(tournament.payment_options, entry.payment_option_id)
        sibling = SiblingDiscount(terms=terms, off=entry.nothing)
        return priced(entry.but(sibling=sibling), option, promo)

    return [discounted(entry) if entry.price and name != first else entry for entry, name in named]
