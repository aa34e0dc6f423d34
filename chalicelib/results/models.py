from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Record, Value
from chalicelib.outbox.models import Job
from chalicelib.results.crosstable import Crosstable
from chalicelib.results.packing import Packed
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules, usual_tiebreaks


class TeamPoints(StrEnum):
    MATCH = "match_points"
    GAME = "game_points"


class Scoring(Record):
    """How a tournament is ranked. Version 0 is the defaults, which nobody has saved."""

    version: int = 0
    rules: TiebreakRules
    tiebreaks: list[Tiebreak] | None = None  # None: the usual ones for the rules and the format
    team_event: bool = False
    teams_ranked_by: TeamPoints = TeamPoints.MATCH
    board_minimum_games: int = 1
    team_best_scores: int = 4  # how many of a team's players count, in an individual event

    def tiebreaks_for(self, table: Crosstable) -> list[Tiebreak]:
        if not table.rounds_paired:
            return []
        if self.tiebreaks is None:
            return usual_tiebreaks(self.rules, round_robin=table.round_robin)
        return self.tiebreaks


class ResultsProgress(Record):
    """Revised with every change to results, so that none can slip past a completion."""

    version: int = 0
    tournament_id: str
    completed_at: datetime | None = None


class Substitution(Value):
    replaced_entry_id: str
    entry_id: str
    from_round: int


class Results(Packed):
    """One section's games, as they were imported or typed."""

    format: int = 2
    section_id: str
    table: Crosstable = Crosstable()
    substitutions: list[Substitution] = []
    # Set while the places are the stated ones: a fingerprint of what they were stated for.
    ranks_stated_for: str | None = None


class TournamentCompleted(Job):
    """A correction is a reopening and then another of these, with the corrected standings."""

    kind: ClassVar[str] = "tournament_completed"

    tournament_id: str


class TournamentReopened(Job):
    kind: ClassVar[str] = "tournament_reopened"

    tournament_id: str


class GamesPlayed(Job):
    kind: ClassVar[str] = "games_played"

    tournament_id: str
    section_id: str


class TellPlayers(Job):
    """Their boards, places or prizes may no longer be those that they last heard of."""

    kind: ClassVar[str] = "tell_players"

    tournament_id: str


class MailHold(Record):
    """Several sections are being published, and the players' letters wait for the last."""

    until: datetime
