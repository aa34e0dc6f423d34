"""What has happened to a club's players. Each is posted once all their entries show the change."""

from typing import ClassVar

from chalicelib.outbox.models import Job
from chalicelib.players.models import Appearance


class PlayersMerged(Job):
    """The entries, and whatever else was the duplicate's, now belong to the player."""

    kind: ClassVar[str] = "players_merged"

    club_id: str
    player_id: str
    duplicate_id: str
    appearances: list[Appearance]


class PlayerErased(Job):
    """The player keeps their id, and their entries now hold a placeholder for a name. Whoever
    has a copy of their details replaces it, and leaves every score and place as it is."""

    kind: ClassVar[str] = "player_erased"

    club_id: str
    player_id: str
    appearances: list[Appearance]


class EntryReassigned(Job):
    """An entry had been linked to the wrong player, and now has another `player_id`."""

    kind: ClassVar[str] = "entry_reassigned"

    club_id: str
    appearances: list[Appearance]


class IndexPlayers(Job):
    """Some of the club's players were stored before they could be found by name."""

    kind: ClassVar[str] = "index_players"

    club_id: str


class ListProfiles(Job):
    """Many of the club's members have no list of their profiles."""

    kind: ClassVar[str] = "list_members_profiles"

    club_id: str
