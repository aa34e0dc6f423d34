"""Writing a whole set of rows."""

from collections.abc import Iterable, Iterator

from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.models import Batch, Import, RosterRow

ROWS_A_BATCH = 100
_CHARACTERS_A_BATCH = 25_000


def with_rows(ctx: Context, roster: Import, rows: Iterable[RosterRow]) -> Import:
    """The import, pointing at these rows. Nobody sees them until the caller saves it."""
    roster = roster.but(review_id=new_id())
    ctx.table.put_many([store.save_batch(roster, batch) for batch in _batched(rows)])
    return roster


def all_rows(ctx: Context, roster: Import) -> Iterator[RosterRow]:
    return (row for batch in store.list_batches(ctx.table, roster) for row in batch.rows)


def rows_after(ctx: Context, roster: Import, number: int) -> Iterator[RosterRow]:
    """Reads a batch only when its rows are asked for."""
    while batch := store.find_batch(ctx.table, roster, number + 1):
        yield from (row for row in batch.rows if row.number > number)
        number = batch.last


def _batched(rows: Iterable[RosterRow]) -> Iterator[Batch]:
    """By the file's own cells alone, so that a row is always in the same batch."""
    held: list[RosterRow] = []
    characters = 0
    for row in rows:
        size = sum(map(len, row.cells))
        if held and (len(held) == ROWS_A_BATCH or characters + size > _CHARACTERS_A_BATCH):
            yield Batch(rows=held)
            held, characters = [], 0
        held.append(row)
        characters += size
    yield Batch(rows=held)
