"""People who sign in: emailed links, sessions and API tokens."""
