"""FIDE: a Tournament Report File for each section."""
