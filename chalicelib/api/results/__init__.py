"""Results, standings and prizes."""
