"""What a director decides about how one player is paired."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.registrations import store
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.results.who_plays import RoundField
from chalicelib.rounds.commands import KeepApart, PairingOptionChanges
from chalicelib.tournaments.access import directed

_LARGEST_FAMILY = 5  # more on one address are a coach's


@rereading
def edit_options(
    ctx: Context, tournament_id: str, entry_id: str, command: PairingOptionChanges
) -> Entry:
    before = store.get_entry(ctx.table, directed(ctx, tournament_id).id, entry_id)
    before.check_version(command.version)
    changes = {name: new for name, new in command.changed().items() if getattr(before, name) != new}
    if not changes:
        return before
    entry = before.revised(**changes)
    what = OfEntry.CHANGED(fields=sorted(name.replace("_", " ") for name in changes))
    ctx.table.commit(store.save_entry(entry), note(ctx, entry, what))
    return entry


@rereading
def keep_apart(ctx: Context, tournament_id: str, entry_id: str, command: KeepApart) -> Entry:
    """Both entries say so, so that either's page can undo it."""
    entry = store.get_entry(ctx.table, directed(ctx, tournament_id).id, entry_id)
    others = store.find_entries(ctx.table, tournament_id, {command.entry_id} - {entry.id})
    if not others:
        raise Invalid.at("entry_id", "unknown_entry", "Choose another player of this tournament.")
    if (command.entry_id in entry.apart_from) == command.apart:
        return entry

    def changed(one: Entry, other: Entry) -> Entry:
        rest = [each for each in one.apart_from if each != other.id]
        return one.revised(apart_from=[*rest, other.id] if command.apart else rest)

    both = changed(entry, others[0]), changed(others[0], entry)
    what = OfEntry.CHANGED(fields=["kept apart from"])
    ctx.table.commit(*map(store.save_entry, both), *(note(ctx, each, what) for each in both))
    return both[0]


def likely_siblings(field: RoundField) -> Iterator[tuple[Entry, Entry]]:
    """Those who share an email address, and are not kept apart yet."""
    families = defaultdict(list)
    for start, entry in field.entries.items():
        if entry.email and not (start in field.out and field.out[start].why.is_for_good):
            families[entry.email.casefold()].append(entry)
    for family in (each for each in families.values() if len(each) <= _LARGEST_FAMILY):
        yield from ((a, b) for a, b in combinations(family, 2) if b.id not in a.apart_from)
