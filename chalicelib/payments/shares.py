from collections.abc import Mapping

from chalicelib.core.money import Money
from chalicelib.gateways.stripe.types import DisputeState
from chalicelib.payments.models import Payment, Placement, Shares

DUES_SHARE = "dues-"  # begins the id of a share that is the club's, even in a tournament's books


def is_dues(share_id: str) -> bool:
    return share_id.startswith(DUES_SHARE)


def without_dues(payment: Payment, shares: Shares) -> Shares:
    """What is the tournament's. Money that bought nothing is all the tournament's to return."""
    is_placed = payment.placement is Placement.PLACED
    return {key: share for key, share in shares.items() if not (is_placed and is_dues(key))}


def still_pays_for(payment: Payment, share_id: str) -> bool:
    """Until all of the share is refunded, or a dispute is lost."""
    return share_id in payment.left and not payment.in_dispute(DisputeState.LOST)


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
