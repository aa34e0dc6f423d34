"""Who each row is, and where they go in one tournament."""
