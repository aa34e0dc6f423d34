"""Ratings and look-ups."""
