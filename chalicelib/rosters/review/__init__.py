"""Uploading a roster, reviewing it and importing it."""
