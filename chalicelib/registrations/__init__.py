"""Entries, orders and holds. docs/seats-and-money.md gives the rules that this package keeps."""
