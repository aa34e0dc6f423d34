"""Money after it has come in: refunds, disputes, a canceled event, and the accounts."""
