"""Pairings and standings for the public."""
