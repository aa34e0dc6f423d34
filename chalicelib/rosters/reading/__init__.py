"""From a file's bytes to players. It knows of no tournament."""
