from chalicelib.clubs.models import MembersChanged
from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import (
    EntryReassigned,
    MergeUndone,
    PlayerErased,
    PlayerRenamed,
    PlayersMerged,
)
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.seasons.editing import follow_changes
from chalicelib.seasons.models import SeasonChanged
from chalicelib.tournaments.models import TournamentCopied, TournamentRenamed
from chalicelib.treasury.models import CarryOnCancelling

HANDLERS: Handlers = {
    SeasonChanged: [follow_changes.follow_season],
    TournamentCompleted: [follow_changes.follow_results],
    TournamentReopened: [follow_changes.follow_results],
    TournamentRenamed: [follow_changes.follow_results],
    CarryOnCancelling: [follow_changes.follow_results],
    TournamentCopied: [follow_changes.follow_copy],
    EntriesEdited: [follow_changes.follow_entries],
    MembersChanged: [follow_changes.follow_members],
    PlayersMerged: [follow_changes.follow_merge],
    MergeUndone: [follow_changes.follow_merge],
    PlayerRenamed: [follow_changes.follow_reassignment],
    EntryReassigned: [follow_changes.follow_reassignment],
    PlayerErased: [follow_changes.follow_erasure],
}
