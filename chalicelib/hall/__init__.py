"""What the hall reads: worked out once for each change, and stored in pieces."""
