from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import PlayerErased
from chalicelib.results.imports.commit import import_results
from chalicelib.results.imports.models import ImportResults
from chalicelib.results.models import GamesPlayed, TournamentCompleted, TournamentReopened
from chalicelib.results.played import mark_played
from chalicelib.standings.copy_scoring import copy_scoring
from chalicelib.standings.erase import erase_from_results
from chalicelib.tournaments.models import TournamentCopied

HANDLERS: Handlers = {
    GamesPlayed: [mark_played],
    ImportResults: [import_results],
    PlayerErased: [erase_from_results],
    TournamentCopied: [copy_scoring],
    # Posted for the packages above standings, which add their own handlers.
    TournamentCompleted: [],
    TournamentReopened: [],
}
