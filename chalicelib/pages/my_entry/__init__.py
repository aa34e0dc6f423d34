"""A player's own entry."""
