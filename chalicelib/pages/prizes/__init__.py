"""Prize lists, awards and payouts."""
