"""The files that pairing programs read and write."""
