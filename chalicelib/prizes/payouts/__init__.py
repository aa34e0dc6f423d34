"""What winners have been paid."""
