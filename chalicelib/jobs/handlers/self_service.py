from chalicelib.jobs.function import Handlers
from chalicelib.notifications import entry_changes, lost_links, to_directors
from chalicelib.registrations import jobs

HANDLERS: Handlers = {
    jobs.PlayerWithdrew: [entry_changes.confirm_withdrawal],
    jobs.PlayerChangedEntry: [entry_changes.confirm_change],
    jobs.OfferEnded: [entry_changes.tell_of_lapsed_offer, to_directors.tell_of_ended_offer],
    lost_links.SendLinks: [lost_links.send_links],
}
