"""What directors do in a round."""
