"""New ratings by each federation's published formula. No I/O."""
