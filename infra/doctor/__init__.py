"""`clubknight doctor`: tries each part of a site. It moves no money and writes to no player."""
