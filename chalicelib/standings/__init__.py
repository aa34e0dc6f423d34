"""Tie-breaks, teams, and the standings that the public reads."""
