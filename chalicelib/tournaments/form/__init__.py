"""What the entry form asks, and the answers."""
