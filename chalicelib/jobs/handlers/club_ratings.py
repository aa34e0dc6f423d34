from chalicelib.club_ratings import follow_changes
from chalicelib.club_ratings.models import ClubRatingsChanged
from chalicelib.club_ratings.seeding import seed_tournament
from chalicelib.jobs.function import Handlers
from chalicelib.players import jobs as players
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.tournaments.club_seeds import SeedsWanted
from chalicelib.tournaments.models import TournamentRenamed
from chalicelib.treasury.models import CarryOnCancelling

HANDLERS: Handlers = {
    ClubRatingsChanged: [follow_changes.follow_ratings],
    SeedsWanted: [seed_tournament],
    TournamentCompleted: [follow_changes.follow_results],
    TournamentReopened: [follow_changes.follow_results],
    TournamentRenamed: [follow_changes.follow_results],
    CarryOnCancelling: [follow_changes.follow_results],
    players.PlayersMerged: [follow_changes.follow_entries],
    players.MergeUndone: [follow_changes.follow_entries],
    players.EntryReassigned: [follow_changes.follow_entries],
    players.PlayerRenamed: [follow_changes.follow_name],
    players.PlayerErased: [follow_changes.erase_reasons, follow_changes.follow_name],
}
