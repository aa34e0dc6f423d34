"""A season's pages, for its players and for its admins."""
