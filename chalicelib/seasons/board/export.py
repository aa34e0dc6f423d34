"""The leaderboard as a CSV file."""

from chalicelib.seasons.board.read_leaderboard import Followed
from chalicelib.seasons.board.views import LeaderboardRow
from chalicelib.seasons.commands import LeaderboardSearch
from chalicelib.sheets.writing import write_csv


def export_leaderboard(followed: Followed, search: LeaderboardSearch) -> bytes:
    groups = followed.leaderboard.columns
    columns = [*groups.manual, *groups.automatic, *groups.outside]
    header = ["Rank", "Movement", "Player", "Events", "Base points"]
    header += [f"{column.label}: {column.name}" for column in columns]
    header += ["Manual bonuses", "Automatic bonuses", "Outside bonuses", "All bonuses", "Points"]
    rows = (LeaderboardRow.of(groups, row) for row in followed.rows(search))
    lines = (
        [
            *(row.rank, row.movement, row.name, row.played, row.base),
            *(row.bonuses.by_column.get(column.id) for column in columns),
            *(row.bonuses.manual, row.bonuses.automatic, row.bonuses.outside, row.bonuses.total),
            row.points,
        ]
        for row in rows
    )
    return write_csv([header, *lines])
