"""Cash and checks. They never carry the platform's fee."""

from decimal import Decimal

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.money import OfMoney
from chalicelib.payments.models import Payment
from chalicelib.payments.store import save_payment
from chalicelib.registrations import store
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.commands import TakePayment
from chalicelib.registrations.directing.add_player import announced
from chalicelib.registrations.directing.admission import Admission
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.detach_entry import detaching
from chalicelib.registrations.orders.order_endings import credited, registered, unheld
from chalicelib.registrations.seats.seat_counts import Move, making
from chalicelib.tournaments.access import staffed
from chalicelib.tournaments.admission import Cancelled


def take_payment(
    ctx: Context,
    tournament_id: str,
    entry_id: str,
    command: TakePayment,
    payment_id: str | None = None,
) -> Entry:
    """A job gives the `payment_id`, to know the payment for its own if it runs again."""
    tournament = staffed(ctx, tournament_id, for_cash=True)
    if tournament.cancelled:
        raise Cancelled
    seen = store.get_entry(ctx.table, tournament_id, entry_id)
    if command.version not in (None, seen.version):
        raise Conflict("edit_conflict", "This entry has just changed. Check what it owes now.")
    amount = Money.typed(command.amount, seen.nothing.currency, field="amount")
    if not amount:
        raise Invalid.at("amount", "required", "Enter the amount that was paid.")
    due = balance_of(tournament, seen).payable
    if command.expected_paid not in (None, Decimal(seen.amount_paid.decimal)):
        message = f"{seen.player.name} has now paid {seen.amount_paid}. Nothing more was recorded."
        raise Conflict("already_paid", message)
    if command.expected_due not in (None, Decimal(due.decimal)):
        raise Conflict("price_changed", f"{seen.player.name} now owes {due}. Nothing was recorded.")
    if not command.allow_more and seen.price is not None and due < amount:
        message = f"They owe {due}, and this is {amount - due} more. Record only what you keep."
        raise Invalid.at("amount", "more_than_owed", message)
    return _take(ctx, seen, amount, command, payment_id or new_id())


@rereading
def _take(ctx: Context, seen: Entry, amount: Money, command: TakePayment, payment_id: str) -> Entry:
    before = store.get_entry(ctx.table, seen.tournament_id, seen.id)
    if before.amount_paid != seen.amount_paid:
        paid = before.amount_paid - seen.amount_paid
        raise Conflict("already_paid", f"They have just paid {paid}. Nothing more was recorded.")
    if not before.has_seat:
        raise Conflict("not_registered", "Register this player before taking their payment.")
    stopping = detaching(ctx, before)
    payment = Payment(
        id=payment_id,
        tournament_id=before.tournament_id,
        in_person=command.method,
        note=command.note,
        amount=amount,
        shares={before.id: amount},
        platform_fee=before.nothing,
        paid_at=ctx.now(),
    )
    entry = credited(unheld(before.revised()), payment)
    confirming: list[Action] = []
    if before.is_unconfirmed:
        entry = registered(entry, ctx.now())
        confirming = announced(ctx, Admission(entry, []), confirm=True).actions
    what = OfMoney.PAID(amount=amount, method=command.method, private=command.note)
    ctx.table.commit(
        *stopping,
        *making(ctx, [Move(before, entry)]),
        save_payment(payment),
        note(ctx, entry, what),
        *confirming,
    )
    return entry
