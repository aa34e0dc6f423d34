"""What directors do with entries."""
