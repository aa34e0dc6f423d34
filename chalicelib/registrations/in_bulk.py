"""One change to many entries, of a kind that moves no seat."""

from collections.abc import Callable
from itertools import islice

from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.outbox.models import Job
from chalicelib.outbox.post import post_job
from chalicelib.registrations import store
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry

Change = Callable[[Entry], Entry]

PER_TRANSACTION = 50  # each with its activity record
AT_A_TIME = 300


def change_each(ctx: Context, tournament_id: str, change: Change, what: Deed, *, rest: Job) -> None:
    """`change` leaves alone an entry that it has already changed, so the job that it posts for
    the `rest` can simply do the same again."""
    entries = store.list_entries(ctx.table, tournament_id)
    ids = list(islice((entry.id for entry in entries if change(entry) != entry), AT_A_TIME))
    for start in range(0, len(ids), PER_TRANSACTION):
        _change_some(ctx, tournament_id, ids[start : start + PER_TRANSACTION], change, what)
    if len(ids) == AT_A_TIME:
        ctx.table.commit(post_job(ctx, rest))


@rereading
def _change_some(
    ctx: Context, tournament_id: str, ids: list[str], change: Change, what: Deed
) -> None:
    entries = store.find_entries(ctx.table, tournament_id, ids)
    changed = [after.revised() for entry in entries if (after := change(entry)) != entry]
    ctx.table.commit(*map(store.save_entry, changed), *(note(ctx, each, what) for each in changed))
