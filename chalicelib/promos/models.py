from datetime import datetime

from chalicelib.core.models import Record
from chalicelib.core.money import Money
from chalicelib.tournaments.fees.terms import Reduction

MOST_CODES = 200


class PromoCode(Record):
    id: str
    tournament_id: str
    code: str
    basis_points: int | None = None  # hundredths of a percent; it has this or an amount
    amount_off: Money | None = None
    note: str | None = None
    limit: int | None = None
    available_from: datetime | None = None
    available_until: datetime | None = None
    active: bool = True
    uses: int = 0  # counts checkouts under way; changing it leaves the version alone

    def discount_on(self, price: Money) -> Money:
        return Reduction(basis_points=self.basis_points, amount_off=self.amount_off).off(price)

    def has_room_for(self, wanted: int) -> bool:
        return wanted <= 0 or self.limit is None or self.uses + wanted <= self.limit
