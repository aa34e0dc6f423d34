"""The club's own rating."""
