from chalicelib.jobs.function import Handlers
from chalicelib.verification.backlog import verify_entries
from chalicelib.verification.models import RefreshRatings, RemindPlayers, VerifyEntries
from chalicelib.verification.refresh import refresh_ratings
from chalicelib.verification.reminders import send_reminders

HANDLERS: Handlers = {
    VerifyEntries: [verify_entries],
    RefreshRatings: [refresh_ratings],
    RemindPlayers: [send_reminders],
}
