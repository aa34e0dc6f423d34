from chalicelib.jobs.function import Handlers
from chalicelib.members import models
from chalicelib.members.enrol import add_listed_members, apply_dues
from chalicelib.members.erase import erase_member
from chalicelib.members.seller import grant_or_refund
from chalicelib.notifications.dues import confirm_dues, remind_every_club, remind_members
from chalicelib.players.jobs import PlayerErased
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.orders.joining import grant_dues

HANDLERS: Handlers = {
    models.ApplyDues: [apply_dues],
    models.ConfirmDues: [confirm_dues],
    models.LateDues: [grant_or_refund],
    models.RemindMembers: [remind_members],
    models.AddListedMembers: [add_listed_members],
    EntriesRegistered: [grant_dues],
    PlayerErased: [erase_member],
}

DAILY = [remind_every_club]
