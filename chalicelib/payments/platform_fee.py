"""The platform's fee: all of it or none, and never on a payment too small to carry it."""

from fractions import Fraction

from chalicelib.clubs.models import Plan
from chalicelib.core.money import Money

# All in minor units.
_PER_ENTRY = {Plan.FREE: 50, Plan.CLUB: 25, Plan.PRO: 0}
_WAIVED_UP_TO = 100
_STRIPE_SHARE, _STRIPE_FIXED = Fraction(29, 1000), 30


def platform_fee(plan: Plan, payment: Money, units: int) -> Money:
    """`units` are paid entries, or paid rounds."""
    fee = _PER_ENTRY[plan] * units
    left_for_club = payment.minor * (1 - _STRIPE_SHARE) - _STRIPE_FIXED - fee
    waived = payment.minor <= _WAIVED_UP_TO or left_for_club <= 0
    return payment.but(minor=0 if waived else fee)
