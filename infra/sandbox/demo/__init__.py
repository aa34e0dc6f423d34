"""The demo club. Its people are invented."""
