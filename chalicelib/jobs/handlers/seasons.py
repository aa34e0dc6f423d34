from chalicelib.clubs.models import MembersChanged
from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import EntryReassigned, PlayerErased, PlayersMerged
from chalicelib.registrations.jobs import EntriesEdited
from chalicelib.seasons import following
from chalicelib.seasons.models import SeasonChanged
from chalicelib.standings.models import TournamentCompleted, TournamentReopened
from chalicelib.tournaments.models import TournamentCopied, TournamentRenamed

HANDLERS: Handlers = {
    SeasonChanged: [following.follow_season],
    TournamentCompleted: [following.follow_results],
    TournamentReopened: [following.follow_results],
    TournamentRenamed: [following.follow_results],
    TournamentCopied: [following.follow_copy],
    EntriesEdited: [following.follow_entries],
    MembersChanged: [following.follow_members],
    PlayersMerged: [following.follow_merge],
    EntryReassigned: [following.follow_reassignment],
    PlayerErased: [following.follow_erasure],
}
