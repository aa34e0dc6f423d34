from chalicelib.jobs.function import Handlers
from chalicelib.standings.models import GamesPlayed, TournamentCompleted, TournamentReopened
from chalicelib.standings.played import mark_played

HANDLERS: Handlers = {
    GamesPlayed: [mark_played],
    # Posted for the packages above standings, which add their own handlers.
    TournamentCompleted: [],
    TournamentReopened: [],
}
