from chalicelib.jobs.function import Handlers
from chalicelib.registrations.jobs import EntriesEdited, EntriesRegistered, EntriesWaitlisted
from chalicelib.verification.backlog import note_unverified, verify_entries
from chalicelib.verification.models import RefreshRatings, RemindPlayers, VerifyEntries
from chalicelib.verification.refresh import refresh_ratings
from chalicelib.verification.reminders import send_reminders

HANDLERS: Handlers = {
    EntriesRegistered: [note_unverified],
    EntriesWaitlisted: [note_unverified],
    EntriesEdited: [note_unverified],
    VerifyEntries: [verify_entries],
    RefreshRatings: [refresh_ratings],
    RemindPlayers: [send_reminders],
}
