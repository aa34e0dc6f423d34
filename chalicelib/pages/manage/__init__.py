"""A director's work on the entries."""
