"""A tournament's dates and times, moving them, and a club's list by date."""
