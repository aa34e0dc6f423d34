from chalicelib.jobs.function import Handlers
from chalicelib.notifications import confirmation, to_directors
from chalicelib.notifications.announcements import remind_all, send_announcement
from chalicelib.notifications.models import SendAnnouncement
from chalicelib.registrations import jobs
from chalicelib.registrations.directing.check_in import apply_desk
from chalicelib.registrations.directing.teams import rename_teams
from chalicelib.registrations.orders.reprice import reprice_holds
from chalicelib.registrations.orders.waitlist import offer_free_seats
from chalicelib.series.make_dates import make_all_ahead
from chalicelib.tournaments.models import PricesChanged, SeatsMayBeFree

HANDLERS: Handlers = {
    jobs.SeatOffered: [confirmation.tell_of_offer],
    jobs.PurchaseMade: [confirmation.confirm_purchase],
    jobs.PlayerWithdrew: [to_directors.tell_of_withdrawal],
    jobs.ApplyDesk: [apply_desk],
    jobs.RenameTeams: [rename_teams],
    SeatsMayBeFree: [offer_free_seats],
    PricesChanged: [reprice_holds],
    SendAnnouncement: [send_announcement],
}

DAILY = [make_all_ahead, remind_all]
