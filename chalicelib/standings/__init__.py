"""Tiebreaks, teams, and the standings that the public reads."""
