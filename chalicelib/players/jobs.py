"""What has happened to a club's players. Each is posted once all their entries show the change."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import ClassVar

from chalicelib.outbox.models import Job
from chalicelib.players.models import Appearance, PlayerDetails
from chalicelib.players.names import PersonName
from chalicelib.players.traces import Traces


class PlayersMerged(Job):
    """The entries, and whatever else was the duplicate's, now belong to the player."""

    kind: ClassVar[str] = "players_merged"

    club_id: str
    player_id: str
    duplicate_id: str
    appearances: list[Appearance]


class MergeUndone(Job):
    """The entries, and whatever else had been the duplicate's, are theirs again."""

    kind: ClassVar[str] = "merge_undone"

    club_id: str
    duplicate_ids: list[str]  # theirs, and then those of their own duplicates
    appearances: list[Appearance]


class PlayerRenamed(Job):
    kind: ClassVar[str] = "player_renamed"

    club_id: str
    appearances: list[Appearance]


class PlayerErased(Job):
    """The player keeps their id, and their entries now hold a placeholder for a name. Whoever
    has a copy of their details replaces it, and leaves every score and place as it is."""

    kind: ClassVar[str] = "player_erased"

    format: int = 2
    club_id: str
    player_id: str
    appearances: list[Appearance]
    traces: Traces | None = None  # format 1 had none

    @property
    def entry_ids(self) -> set[str]:
        return {each.entry_id for each in self.appearances}

    def is_about(self, someone: PlayerDetails, email: str | None, tournament_id: str) -> bool:
        """For a row or a line that has no entry."""
        return self.traces is not None and self.traces.fit(someone, email, tournament_id)

    def is_in_file(
        self, rows: Iterable[tuple[PlayerDetails, str | None]], tournament_id: str
    ) -> bool:
        if self.traces is None:
            return any(each.tournament_id == tournament_id for each in self.appearances)
        return any(self.is_about(someone, email, tournament_id) for someone, email in rows)

    def is_in_cells(self, rows: Iterable[Sequence[str]], tournament_id: str) -> bool:
        """For rows that were not read as players. A name may be in any cell, or in two."""
        names = {text for row in rows for text in (*row, *map(" ".join, pairwise(row))) if text}
        people = (PlayerDetails(name=PersonName(family=name)) for name in names)
        return any(self.is_about(each, None, tournament_id) for each in people)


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
