"""A club's own Elo: its games, its list, and the seeds that it gives."""
