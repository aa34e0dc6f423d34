"""A tournament's money."""
