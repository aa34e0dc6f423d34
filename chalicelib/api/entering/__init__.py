"""Entries, rosters, ratings and money."""
