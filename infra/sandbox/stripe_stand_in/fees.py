"""What Stripe charges a club, at its list prices in the United States."""

from infra.template import Json

DISPUTE_FEE = 1500


def card_fee(amount: int) -> int:
    return round(amount * 0.029) + 30


def booked(**fees: int) -> Json:
    """A balance transaction, with these fees by their type."""
    details = [{"type": kind, "amount": amount} for kind, amount in fees.items() if amount]
    return {"object": "balance_transaction", "fee": sum(fees.values()), "fee_details": details}
