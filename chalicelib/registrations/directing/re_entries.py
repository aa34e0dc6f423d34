"""What a re-entry takes over from the first entry, whoever makes it."""

from collections.abc import Iterable

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.entries import OfEntry
from chalicelib.registrations import store
from chalicelib.registrations.directing.withdraw import withdraw
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.registrations.seats import one_seat_each

_CARRIED = (
    "player",
    "email",
    "account_id",
    "answers",
    "checked_in_at",
    "fixed_board",
    "apart_from",
)


def carried_over(first: Entry) -> dict[str, object]:
    who = {"re_entry_of": first.id, "chosen_player_id": first.known_player_id}
    return {name: getattr(first, name) for name in _CARRIED} | who


def keeping_apart(ctx: Context, re_entry: Entry) -> list[Action]:
    others = store.find_entries(ctx.table, re_entry.tournament_id, re_entry.apart_from)
    return [
        store.save_entry(other.revised(apart_from=[*other.apart_from, re_entry.id]))
        for other in others
        if re_entry.id not in other.apart_from
    ]


def playing_on_as(ctx: Context, first: Entry) -> Entry | None:
    """The re-entry that has taken its place, unless that has been withdrawn or deleted."""
    ids = [first.re_entered_as] if first.re_entered_as and not first.is_active else []
    found = store.find_entries(ctx.table, first.tournament_id, ids)
    return next((each for each in found if each.status is EntryStatus.REGISTERED), None)


def ending_earlier_try(ctx: Context, first: Entry) -> Entry | None:
    """Its latest re-entry, once no payment for that is under way."""
    ids = [first.re_entered_as] if first.re_entered_as else []
    earlier = next(iter(store.find_entries(ctx.table, first.tournament_id, ids)), None)
    if earlier and earlier.held_by and earlier.is_unconfirmed:
        cancel_hold(ctx, earlier.held_by)
        raise Stale
    return earlier


def retire_first_entries(ctx: Context, registered: Iterable[Entry]) -> None:
    """A re-entry that was bought takes the first entry's place, however it came to be paid."""
    for entry in registered:
        if entry.re_entry_of and entry.order_ids:
            _retire_first_entry(ctx, entry.tournament_id, entry.re_entry_of, entry.id)


@rereading
def _retire_first_entry(ctx: Context, tournament_id: str, first_id: str, re_entry_id: str) -> None:
    found = {e.id: e for e in store.find_entries(ctx.table, tournament_id, [first_id, re_entry_id])}
    first, entry = found.get(first_id), found[re_entry_id]
    if not entry.is_active:
        return
    following = keeping_apart(ctx, entry)
    if first and first.is_active:
        claiming = one_seat_each.claim(ctx, [entry]).actions
        withdraw(
            ctx, first.but(replaced=True), OfEntry.WITHDRAWN_TO_RE_ENTER(), *claiming, *following
        )
    elif following:
        ctx.table.commit(*following)
