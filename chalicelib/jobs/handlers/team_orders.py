from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import PlayerErased
from chalicelib.registrations.jobs import TeamHoldEnded
from chalicelib.team_orders.earlier_lists import send_lists
from chalicelib.team_orders.follow_up import after_hold, forget_coaches
from chalicelib.team_orders.letters import tell_coach
from chalicelib.team_orders.models import FindLists, TellCoach
from chalicelib.team_orders.remind import remind_coaches
from chalicelib.treasury.spread_payment import SpreadPayment, spread_payment

HANDLERS: Handlers = {
    TeamHoldEnded: [after_hold],
    SpreadPayment: [spread_payment],
    TellCoach: [tell_coach],
    FindLists: [send_lists],
    PlayerErased: [forget_coaches],
}

DAILY = [remind_coaches]
