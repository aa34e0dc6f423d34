"""Keeps one person from having two seats in a section.

A guard only points at an entry. It is never deleted: once that entry has lost its seat, the next
claim overwrites it. That is what lets the largest takeover fit one transaction.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.players.models import have_other_ids
from chalicelib.registrations import store
from chalicelib.registrations.models import Entry, EntryStatus, Guard


@dataclass(frozen=True)
class Clash:
    index: int  # of the new entry
    new: Entry
    seated: Entry

    def refusal(self, field: str) -> Conflict:
        if self.seated.status is EntryStatus.PENDING_PAYMENT:
            message = "A checkout for this player is under way in this section."
        elif self.seated.has_offer:
            message = "A seat is being kept for this player. The link in their email accepts it."
        elif self.seated.status is EntryStatus.WAITLISTED:
            message = "This player is already on this section’s waitlist."
        else:
            message = "This player is already registered in this section."
            if self.seated.rounds:
                message += " The link in their confirmation email adds more rounds."
        return Conflict("already_registered", message, field=field)


@dataclass(frozen=True)
class Claim:
    clashes: list[Clash]
    actions: list[Action]  # these fail if any guard has changed since it was read


def claim_unseen(entries: Sequence[Entry]) -> list[Action]:
    """Reads nothing, and so succeeds only for people who have never entered the section."""
    return _claiming(entries, [])


def claim(ctx: Context, entries: Sequence[Entry]) -> Claim:
    guards = store.find_guards(ctx.table, entries)
    guarded = {guard.entry_id for guard in guards} - {entry.id for entry in entries}
    others = store.find_entries(ctx.table, entries[0].tournament_id, sorted(guarded))
    clashes = [
        Clash(index, entry, other)
        for index, entry in enumerate(entries)
        for other in others
        if other.is_active and is_same_entry(entry, other)
    ]
    return Claim(clashes, _claiming(entries, guards))


def is_same_entry(one: Entry, other: Entry) -> bool:
    same_person = not set(one.identities).isdisjoint(other.identities)
    # A father and son can share a name and an address.
    same_person &= not have_other_ids(one.player, other.player)
    return same_person and not one.section_ids.isdisjoint(other.section_ids)


def _claiming(entries: Sequence[Entry], existing: list[Guard]) -> list[Action]:
    versions = {(guard.section_id, guard.identity): guard.version for guard in existing}
    guards = [
        Guard(
            version=versions.get((section_id, identity), 0) + 1,
            tournament_id=entry.tournament_id,
            section_id=section_id,
            identity=identity,
            entry_id=entry.id,
        )
        for entry in entries
        for section_id in entry.section_ids
        for identity in entry.identities
    ]
    return [store.save_guard(guard) for guard in guards]
