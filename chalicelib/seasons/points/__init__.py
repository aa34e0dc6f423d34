"""What a result is worth, and how a season adds up. No I/O."""
