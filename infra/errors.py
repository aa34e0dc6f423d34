class CommandError(Exception):
    """Ends the command with this one line on standard error, and exit status 2."""
