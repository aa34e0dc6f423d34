"""The treasurer's report on a whole year."""
