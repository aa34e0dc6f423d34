from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import PlayerErased
from chalicelib.prizes.erase import erase_from_payouts
from chalicelib.prizes.lists.copy_plan import copy_plan
from chalicelib.tournaments.models import TournamentCopied

HANDLERS: Handlers = {TournamentCopied: [copy_plan], PlayerErased: [erase_from_payouts]}
