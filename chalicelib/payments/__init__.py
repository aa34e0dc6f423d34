"""Money that has moved: payments, the platform's fee on them, and refunds."""
