"""What follows each entry. These are the busiest jobs, so the steps of each share one reading."""

from chalicelib.club_ratings.seeding import seed_newcomers
from chalicelib.gateways.context import Context
from chalicelib.jobs.function import Handlers
from chalicelib.notifications.confirmation import confirm_registration, confirm_waiting
from chalicelib.notifications.to_directors import tell_of_entries, tell_of_waiting
from chalicelib.registrations.directing.link_players import index_entries, link_players
from chalicelib.registrations.directing.re_entries import retire_first_entries
from chalicelib.registrations.jobs import EntriesEdited, EntriesRegistered, EntriesWaitlisted
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.verification.backlog import note_unverified


def after_registering(ctx: Context, job: EntriesRegistered) -> None:
    tournament, entries = _read(ctx, job.tournament_id, job.entry_ids)
    retire_first_entries(ctx, entries)
    confirm_registration(ctx, job, tournament, entries)
    tell_of_entries(ctx, job, tournament, entries)
    _take_in(ctx, tournament, entries)


def after_waitlisting(ctx: Context, job: EntriesWaitlisted) -> None:
    tournament, entries = _read(ctx, job.tournament_id, job.entry_ids)
    confirm_waiting(ctx, job, tournament, entries)
    tell_of_waiting(ctx, job, tournament, entries)
    _take_in(ctx, tournament, entries)


def after_editing(ctx: Context, job: EntriesEdited) -> None:
    tournament, entries = _read(ctx, job.tournament_id, job.entry_ids)
    index_entries(ctx, tournament, entries)
    note_unverified(ctx, tournament, entries)


def _read(ctx: Context, tournament_id: str, entry_ids: list[str]) -> tuple[Tournament, list[Entry]]:
    tournament = get_tournament(ctx.table, tournament_id)
    return tournament, find_entries(ctx.table, tournament_id, entry_ids)


def _take_in(ctx: Context, tournament: Tournament, entries: list[Entry]) -> None:
    index_entries(ctx, tournament, entries)
    link_players(ctx, tournament, entries)
    seed_newcomers(ctx, tournament, [entry.id for entry in entries])
    note_unverified(ctx, tournament, entries)


HANDLERS: Handlers = {
    EntriesRegistered: [after_registering],
    EntriesWaitlisted: [after_waitlisting],
    EntriesEdited: [after_editing],
}
