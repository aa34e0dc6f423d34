from chalicelib.jobs.function import Handlers
from chalicelib.prizes.lists.copy_plan import copy_plan
from chalicelib.tournaments.models import TournamentCopied

HANDLERS: Handlers = {TournamentCopied: [copy_plan]}
