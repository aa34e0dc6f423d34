"""The playing hall: one board's result, volunteers, and players who report their own."""
