"""Bringing a results file in: upload, review and commit."""
