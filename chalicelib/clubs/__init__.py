"""Clubs, the people who run them, and their Stripe accounts."""
