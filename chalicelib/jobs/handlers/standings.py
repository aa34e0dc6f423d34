from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import PlayerErased
from chalicelib.standings.erasing import erase_from_results
from chalicelib.standings.imports.commit import import_results
from chalicelib.standings.imports.models import ImportResults
from chalicelib.standings.models import GamesPlayed, TournamentCompleted, TournamentReopened
from chalicelib.standings.played import mark_played

HANDLERS: Handlers = {
    GamesPlayed: [mark_played],
    ImportResults: [import_results],
    PlayerErased: [erase_from_results],
    # Posted for the packages above standings, which add their own handlers.
    TournamentCompleted: [],
    TournamentReopened: [],
}
