from typing import ClassVar

from chalicelib.outbox.models import Job
from chalicelib.players.traces import Traces


class MoveEntries(Job):
    """From a player who has been merged into another."""

    kind: ClassVar[str] = "move_players_entries"

    club_id: str
    player_id: str


class EraseEntries(Job):
    kind: ClassVar[str] = "erase_players_entries"

    format: int = 2
    club_id: str
    player_id: str
    traces: Traces | None = None  # format 1 had none


class ReturnEntries(Job):
    """To a player whose merge into another has been undone."""

    kind: ClassVar[str] = "return_players_entries"

    club_id: str
    player_id: str
    from_id: str


class CorrectEntries(Job):
    """They take the player's name, or the player's address if they have the one that it was."""

    kind: ClassVar[str] = "correct_players_entries"

    club_id: str
    player_id: str
    is_renamed: bool
    email_was: str | None  # hashed. None if it has not changed.
