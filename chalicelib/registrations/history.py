"""The record of who changed an entry or a payment, and when."""

from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.players.commands import PlayerRecord
from chalicelib.registrations import store
from chalicelib.registrations.models import Activity, Entry, Order
from chalicelib.tournaments.models import Tournament

_EDITED = ("email", "answers", "rounds", "byes", "payment_type")


def note(ctx: Context, subject: Entry | Order, what: Deed) -> Action:
    activity = Activity(
        id=new_id(),
        tournament_id=subject.tournament_id,
        subject_id=subject.id,
        deed=what,
        by=ctx.actor.label if ctx.actor else None,
        by_account_id=ctx.actor.id if ctx.actor else None,
        at=ctx.now(),
    )
    return store.save_activity(activity)


def what_changed(tournament: Tournament, before: Entry, after: Entry) -> Deed:
    """Names the fields and not their values, which may be private."""
    if before.section_id != after.section_id:
        left, joined = map(tournament.section_name, (before.section_id, after.section_id))
        return OfEntry.MOVED(left=left, joined=joined)
    changed = [
        name.replace("_", " ")
        for old, new, fields in (
            (before.player, after.player, PlayerRecord.model_fields),
            (before, after, _EDITED),
        )
        for name in fields
        if getattr(old, name) != getattr(new, name)
    ]
    return OfEntry.CHANGED(fields=changed)


def history_of(ctx: Context, entry: Entry) -> list[Activity]:
    found = [
        activity
        for subject_id in [entry.id, *entry.order_ids]
        for activity in store.list_activity(ctx.table, entry.tournament_id, subject_id)
    ]
    return sorted(found, key=lambda activity: activity.id)
