"""A club's answers about its columns and its names for sections, kept for its next file."""

from collections.abc import Iterable, Mapping

from chalicelib.core.fields import tidy_line
from chalicelib.gateways.context import Context
from chalicelib.rosters import store
from chalicelib.rosters.matching.section_names import SectionNames
from chalicelib.rosters.models import ColumnMemory, SectionMemory
from chalicelib.rosters.reading.custom_answers import custom_names
from chalicelib.rosters.reading.layout import RosterColumn
from chalicelib.sheets.columns import header_key
from chalicelib.tournaments.models import Tournament

_MOST_SECTIONS_RECALLED = 100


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


def remember_sections(ctx: Context, tournament: Tournament, answers: Mapping[str, str]) -> None:
    memories = {
        name.casefold(): SectionMemory(filed_as=name, section_name=tournament.section_name(meant))
        for name, meant in answers.items()
        if name
    }
    club_id = tournament.club_id
    ctx.table.put_many([store.save_section_memory(club_id, each) for each in memories.values()])


def recall_sections(ctx: Context, tournament: Tournament, names: Iterable[str]) -> dict[str, str]:
    """A section's id by the file's name for it. A section of that very name comes first."""
    own = SectionNames(tournament, {})
    unknown = sorted(name for name in names if name and not own.meant_by(name))
    asked = unknown[:_MOST_SECTIONS_RECALLED]
    return {
        each.filed_as: section.id
        for each in store.find_section_memories(ctx.table, tournament.club_id, asked)
        if (section := own.meant_by(each.section_name))
    }
