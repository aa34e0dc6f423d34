"""What is waiting for a director, across a club's tournaments."""
