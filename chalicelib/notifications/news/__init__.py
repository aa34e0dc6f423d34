"""A club writes to its members, lapsed members or past players."""
