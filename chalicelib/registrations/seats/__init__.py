"""Seat counters, and what keeps one person or one network from taking too many."""
