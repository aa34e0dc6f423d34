from chalicelib.jobs.function import Handlers
from chalicelib.registrations.jobs import ByesChanged
from chalicelib.rounds.absences import follow_byes
from chalicelib.rounds.models import PairRound
from chalicelib.rounds.pair_round import pair_in_background

HANDLERS: Handlers = {PairRound: [pair_in_background], ByesChanged: [follow_byes]}
