"""Copies of a tournament: one at a time, or as a recurring series."""
