"""Importing players from a spreadsheet: upload, review, commit."""
