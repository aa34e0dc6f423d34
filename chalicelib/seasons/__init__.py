"""Season points, bonuses and the leaderboard."""
