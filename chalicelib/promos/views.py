from datetime import datetime
from decimal import Decimal
from typing import Self

from pydantic import Field

from chalicelib.core.clock import in_zone
from chalicelib.core.models import View
from chalicelib.promos.models import PromoCode
from chalicelib.tournaments.models import Tournament


class PromoCodeView(View):
    id: str
    code: str
    percent_off: str | None
    amount_off: str | None
    note: str | None
    limit: int | None
    available_from: datetime | None
    available_until: datetime | None
    active: bool
    uses: int = Field(description="Including checkouts under way.")
    version: int

    @classmethod
    def of(cls, tournament: Tournament, promo: PromoCode) -> Self:
        return cls.showing(
            promo,
            percent_off=str(Decimal(promo.basis_points) / 100) if promo.basis_points else None,
            amount_off=promo.amount_off.decimal if promo.amount_off else None,
            available_from=in_zone(promo.available_from, tournament.zone),
            available_until=in_zone(promo.available_until, tournament.zone),
        )
