"""Editing prize lists and their rules."""
