"""Results, as directors give them."""
