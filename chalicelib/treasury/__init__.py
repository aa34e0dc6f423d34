"""Money after it has come in: refunds, disputes, a cancelled event, and the accounts."""
