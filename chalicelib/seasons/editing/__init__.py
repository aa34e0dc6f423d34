"""What admins change in a season, and how it follows its events."""
