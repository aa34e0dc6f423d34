from typing import ClassVar

from chalicelib.outbox.models import Job


class MoveEntries(Job):
    """From a player who has been merged into another."""

    kind: ClassVar[str] = "move_players_entries"

    club_id: str
    player_id: str


class EraseEntries(Job):
    kind: ClassVar[str] = "erase_players_entries"

    club_id: str
    player_id: str
