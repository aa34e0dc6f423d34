"""Ratings and lookups."""
