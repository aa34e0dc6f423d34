"""What was done, stored as a kind and its facts, and worded when it is shown."""
