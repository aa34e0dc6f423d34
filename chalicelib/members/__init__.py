"""A club'''s members: plans, dues, and how long each player'''s membership runs."""
