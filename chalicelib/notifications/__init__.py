"""The letters that tell players and directors what has happened."""
