"""Tournaments as their directors set them up: details, sections, seats and prices."""
