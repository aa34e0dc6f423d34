"""Tiebreaks. Each takes a crosstable and gives every player a figure."""
