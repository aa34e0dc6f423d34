"""One thing done to many rows of the director's list, through the use case for one."""
