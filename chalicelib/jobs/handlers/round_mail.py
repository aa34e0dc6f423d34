from chalicelib.jobs.function import Handlers
from chalicelib.notifications.rounds.tell_players import tell_players
from chalicelib.results.models import TellPlayers, TournamentCompleted

HANDLERS: Handlers = {TellPlayers: [tell_players], TournamentCompleted: [tell_players]}
