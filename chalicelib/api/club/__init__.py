"""Accounts, clubs and their players."""
