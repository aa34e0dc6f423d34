"""Building the leaderboard, and reading it."""
