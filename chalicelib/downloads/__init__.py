"""All of a club's data as one zip, for its owners."""
