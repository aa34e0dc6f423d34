"""What players do with their own entry or order."""
