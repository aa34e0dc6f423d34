"""Taking a player off the list. What they paid is refunded only by a refund rule."""

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players.models import PlayerDetails
from chalicelib.registrations import store
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import PlayerWithdrew, RefundByRule
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.detach_entry import detaching
from chalicelib.registrations.orders.order_endings import unheld
from chalicelib.registrations.refund_rule import refund_on_withdrawing
from chalicelib.registrations.seats.seat_counts import Move, making
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament


@rereading
def withdraw_entry(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    tournament = directed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    following = following_withdrawal(ctx, tournament, entry, by_director=True)
    return withdraw(ctx, entry, OfEntry.WITHDRAWN(), *following)


def following_withdrawal(
    ctx: Context, tournament: Tournament, entry: Entry, *, by_director: bool
) -> list[Action]:
    """The refund and the letters. Nobody has heard of an entry that was never paid for."""
    actions = []
    if refund := refund_on_withdrawing(ctx, tournament, entry):
        keep = balance_of(tournament, entry).kept - refund
        job = RefundByRule(tournament_id=tournament.id, entry_id=entry.id, keep=keep, at=ctx.now())
        actions.append(post_job(ctx, job))
    if entry.status is EntryStatus.PENDING_PAYMENT or (by_director and not entry.email):
        return actions
    left = PlayerWithdrew(
        tournament_id=entry.tournament_id,
        entry_id=entry.id,
        entry_version=entry.version,
        by_director=by_director,
        refund=refund or None,
    )
    return [*actions, post_job(ctx, left)]


def withdraw(ctx: Context, entry: Entry, what: Deed, *also: Action) -> Entry:
    if not entry.is_active:
        return entry
    return _remove(ctx, entry, entry.revised(status=EntryStatus.WITHDRAWN), what, *also)


@rereading
def delete_entry(ctx: Context, tournament_id: str, entry_id: str) -> None:
    directed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    if entry.has_played:
        raise Conflict("has_played", "They have played a game, so withdraw them instead.")
    # The name stays, for the treasurer.
    player = PlayerDetails(name=entry.player.name)
    gone = entry.revised(status=EntryStatus.DELETED, player=player, email=None, answers={})
    _remove(ctx, entry, gone, OfEntry.DELETED(), *store.unlisting_old_address(entry, gone))


def _remove(ctx: Context, before: Entry, after: Entry, what: Deed, *also: Action) -> Entry:
    move = Move(before, unheld(after))
    ctx.table.commit(*detaching(ctx, before), *making(ctx, [move]), note(ctx, after, what), *also)
    return move.after
