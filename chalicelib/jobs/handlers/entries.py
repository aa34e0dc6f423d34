"""What follows each entry. It is the busiest job, so its steps share one reading."""

from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Handlers
from chalicelib.notifications.confirmation import confirm_registration, confirm_waiting
from chalicelib.notifications.to_directors import tell_of_entries
from chalicelib.registrations.jobs import EntriesEdited, EntriesRegistered, EntriesWaitlisted
from chalicelib.registrations.linking import index_entries, link_players
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.store import get_tournament
from chalicelib.verification.backlog import note_unverified


def follow_up(ctx: Context, job: EntriesRegistered | EntriesWaitlisted | EntriesEdited) -> None:
    tournament = get_tournament(ctx.table, job.tournament_id)
    entries = find_entries(ctx.table, tournament.id, job.entry_ids)
    if isinstance(job, EntriesRegistered):
        confirm_registration(ctx, job, tournament, entries)
        tell_of_entries(ctx, job, tournament, entries)
    if isinstance(job, EntriesWaitlisted):
        confirm_waiting(ctx, job, tournament, entries)
    index_entries(ctx, tournament, entries)
    if not isinstance(job, EntriesEdited):
        link_players(ctx, tournament, entries)
    note_unverified(ctx, tournament, entries)


HANDLERS: Handlers = {
    EntriesRegistered: [follow_up],
    EntriesWaitlisted: [follow_up],
    EntriesEdited: [follow_up],
}
