"""Each way in which an order can end, for its entries and in writes."""

from collections.abc import Sequence
from datetime import datetime

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment
from chalicelib.registrations import store
from chalicelib.registrations.billing import with_price
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesRegistered, OfferEnded, PurchaseMade, TeamHoldEnded
from chalicelib.registrations.models import Entry, EntryStatus, Order, OrderStatus
from chalicelib.registrations.seats.seat_counts import Move, Room, making
from chalicelib.tournaments.fees.refund_offers import joined

AT_ONCE = 40  # of a team's entries, each with its section's counter or a line of history


def registered(entry: Entry, now: datetime) -> Entry:
    status = EntryStatus.REGISTERED
    return entry.but(status=status, registered_at=entry.registered_at or now, missed_check_in=False)


def fulfilled(entry: Entry, now: datetime) -> Entry:
    """The entry with what its order bought."""
    if bought := entry.amendment:
        added = set(bought.rounds) - set(entry.rounds)
        entry = with_price(entry, (entry.price or entry.nothing) + bought.price, None).but(
            byes=[bye for bye in entry.byes if bye.round not in added],
            section_id=bought.section_id,
            rounds=bought.rounds,
            payment_option_id=bought.payment_option_id or entry.payment_option_id,
            payment_type=bought.payment_type or entry.payment_type,
            prize_deduction=(bought if bought.payment_type else entry).prize_deduction,
        )
    if not entry.registered_at:
        entry = registered(entry, now)
    return unheld(entry)


def credited(entry: Entry, payment: Payment | None) -> Entry:
    if not payment or not (share := payment.shares.get(entry.id)):
        return entry
    payment_ids = [*entry.payment_ids, payment.id]
    return entry.but(amount_paid=entry.amount_paid + share, payment_ids=payment_ids)


def unheld(entry: Entry) -> Entry:
    return entry.but(held_by=None, amendment=None)


def released(entry: Entry) -> Entry:
    """The entry without what its order would have bought."""
    ends = {
        EntryStatus.PENDING_PAYMENT: EntryStatus.ABANDONED,
        EntryStatus.WAITLISTED: EntryStatus.WITHDRAWN,
    }
    return unheld(entry).but(status=ends.get(entry.status, entry.status))


def announce(ctx: Context, order: Order) -> Action:
    if order.team_order_id:
        return post_job(ctx, TeamHoldEnded(order_id=order.id))
    if not order.is_for_new_entries:
        return post_job(ctx, PurchaseMade(order_id=order.id))
    job = EntriesRegistered(
        tournament_id=order.tournament_id,
        entry_ids=[line.entry_id for line in order.lines],
        order_id=order.id,
        confirm_to=order.email,
        has_dues=bool(order.dues),
    )
    return post_job(ctx, job)


def _to_reach(ctx: Context, order: Order) -> list[Entry]:
    """Of a team's, the next few. `finish_ending` reaches the rest."""
    entries = store.entries_of(ctx.table, order)
    if not order.team_order_id:
        return entries
    return [entry for entry in entries if entry.held_by == order.id][:AT_ONCE]


def fulfilling(ctx: Context, order: Order, payment: Payment | None = None) -> list[Move]:
    def bought(entry: Entry) -> Entry:
        promises = joined(entry.refund_promises, order.refund_promises if payment else [])
        return credited(fulfilled(entry.revised(refund_promises=promises), ctx.now()), payment)

    return [Move(entry, bought(entry)) for entry in _to_reach(ctx, order)]


def completing(
    ctx: Context, order: Order, moves: Sequence[Move], within: Room | None = None
) -> list[Action]:
    """For an order that has been paid, or has nothing to pay."""
    return [
        store.save_order(order.revised(status=OrderStatus.REGISTERED)),
        store.unlist_hold(order),
        *making(ctx, moves, within),
        announce(ctx, order),
    ]


def ending(order: Order, status: OrderStatus) -> list[Action]:
    """For a hold whose payment has been stopped. The caller moves its entries."""
    return [store.save_order(order.revised(status=status)), store.unlist_hold(order)]


def letting_go(ctx: Context, order: Order) -> list[Move]:
    return [Move(entry, released(entry.revised())) for entry in _to_reach(ctx, order)]


def releasing(ctx: Context, order: Order, status: OrderStatus) -> list[Action]:
    what = (OfEntry.OFFER_ENDED if order.is_offer else OfEntry.CHECKOUT_ENDED)(status=status)
    moves = letting_go(ctx, order)
    if status is OrderStatus.CANCELLED:
        # Or the seat that a family gives up would be offered straight back to it.
        others = store.find_entries(ctx.table, order.tournament_id, order.waiting_ids)
        moves += [Move(each, released(each.revised())) for each in others if each.is_in_line]
    telling = [post_job(ctx, OfferEnded(order_id=order.id))] if order.is_offer else []
    telling += [announce(ctx, order)] if order.team_order_id else []
    return [*ending(order, status), *making(ctx, moves), note(ctx, order, what), *telling]
