"""A club's players: their entries and results, duplicates, merging, export and erasure."""
