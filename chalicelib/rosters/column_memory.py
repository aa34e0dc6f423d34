"""A club's answers about its columns, kept for its next file."""

from collections.abc import Iterable

from chalicelib.core.fields import tidy_line
from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.models import ColumnMemory
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.layout import RosterColumn
from chalicelib.sheets.columns import header_key
from chalicelib.tournaments.models import Tournament


def remember(ctx: Context, tournament: Tournament, columns: Iterable[RosterColumn]) -> None:
    names = custom_names(tournament)
    memories = {
        key: ColumnMemory(header_key=key, custom_name=names[column.field])
        if column.field in names
        else ColumnMemory(header_key=key, field=column.field)
        for column in columns
        if (key := header_key(column.header))
    }
    ctx.table.put_many([store.save_memory(tournament.club_id, each) for each in memories.values()])


def recall(ctx: Context, tournament: Tournament, headers: Iterable[str]) -> dict[str, str]:
    """A field by header_key."""
    keys = {header_key(tidy_line(header)[:120]) for header in headers} - {""}
    by_name = {name: field for field, name in custom_names(tournament).items()}
    return {
        each.header_key: field
        for each in store.find_memories(ctx.table, tournament.club_id, keys)
        if (field := each.field or by_name.get(each.custom_name or ""))
    }
