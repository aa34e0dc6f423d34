"""Marks the entries that have played, which can then no longer be deleted."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import MOST_ACTIONS
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import save_entry
from chalicelib.results import store
from chalicelib.results.models import GamesPlayed, Results
from chalicelib.results.slots import Entries, entries_by_id


def unmarked(results: Results, entries: Entries) -> list[Entry]:
    """Byes and forfeits are no games. In a table with no games at all, a place says enough."""
    table = results.table
    only_places = table.has_only_places
    played = {
        line.entry_id
        for line in table.players
        if only_places or any(game.was_played for game in line.games.values())
    }
    for change in results.substitutions:
        if played & (both := {change.entry_id, change.replaced_entry_id}):
            played |= both
    return [entry for entry in entries.values() if entry.id in played and not entry.has_played]


@rereading
def mark_played(ctx: Context, job: GamesPlayed) -> None:
    results = store.get_book(ctx.table, job.tournament_id).results(job.section_id)
    entries = unmarked(results, entries_by_id(ctx, job.tournament_id))
    for first in range(0, len(entries), MOST_ACTIONS):
        batch = entries[first : first + MOST_ACTIONS]
        ctx.table.commit(*(save_entry(entry.revised(has_played=True)) for entry in batch))
