"""Pairing and running the rounds."""
