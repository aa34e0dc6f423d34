"""Keeping a tournament's entries in step with the federations' records."""
