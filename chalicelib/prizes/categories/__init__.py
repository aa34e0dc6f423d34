"""Who is in a prize category."""
