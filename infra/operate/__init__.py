"""What the operator does to a running site, on AWS or in a sandbox."""
