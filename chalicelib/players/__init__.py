"""Who a player is: their name, their details, and one identity across a club's events."""
