from collections.abc import Mapping

from chalicelib.core.money import Money
from chalicelib.gateways.stripe.types import DisputeState
from chalicelib.payments.models import Payment, Shares


def apportion(amount: Money, weights: Mapping[str, int]) -> Shares:
    """Parts that add up to the amount. Odd cents go to the largest remainders."""
    whole = sum(weights.values())
    parts = {key: divmod(amount.minor * weight, whole) for key, weight in weights.items() if weight}
    odd_cents = amount.minor - sum(part for part, _ in parts.values())
    lucky = sorted(parts, key=lambda key: (-parts[key][1], key))[:odd_cents]
    return {key: amount.but(minor=part + (key in lucky)) for key, (part, _) in parts.items()}


def in_proportion(amount: Money, shares: Shares) -> Shares:
    return apportion(amount, {key: share.minor for key, share in shares.items()})


def charged_back(payment: Payment) -> Shares:
    """What lost disputes took, by entry. The bank does not say whose it was."""
    return in_proportion(payment.in_dispute(DisputeState.LOST), payment.left or payment.shares)
