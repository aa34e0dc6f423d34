"""A tournament's public page."""
