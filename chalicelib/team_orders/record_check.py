"""A school's check, or its cash, is one payment that is shared over its children."""

from decimal import Decimal

from chalicelib.core.errors import Busy, Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.money import OfMoney
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment, Shares
from chalicelib.payments.shares import in_proportion
from chalicelib.payments.store import save_payment
from chalicelib.registrations.models import Awaited, EntryStatus
from chalicelib.registrations.orders.settle import cancel_hold
from chalicelib.team_orders import store
from chalicelib.team_orders.approve import register_unpaid
from chalicelib.team_orders.commands import TeamPayment
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.models import InvoiceNews, RecordedCheck, TellCoach
from chalicelib.team_orders.read_invoice import for_director
from chalicelib.tournaments.admission import Cancelled
from chalicelib.treasury.spread_payment import commit_spreading

MOST_CHECKS = 200


@rereading
def record_check(ctx: Context, team_order_id: str, command: TeamPayment) -> Payment:
    invoice = for_director(ctx, team_order_id)
    amount = _allowed(invoice, command)
    if invoice.holds:
        _end_holds(ctx, invoice)
        raise Stale
    team, number = invoice.team, command.check_number
    shares = shared_out(invoice, amount)
    payment = Payment(
        id=new_id(),
        tournament_id=team.tournament_id,
        in_person=command.method,
        note=f"{team.team}, invoice {team.number}" + (f", check {number}" if number else ""),
        amount=amount,
        shares=shares,
        platform_fee=amount * 0,
        paid_at=ctx.now(),
    )
    checks = [*team.checks, RecordedCheck(payment_id=payment.id, number=number)]
    commit_spreading(
        ctx,
        payment,
        {each: OfMoney.PAID(amount=part, method=command.method) for each, part in shares.items()},
        save_payment(payment),
        store.save_team_order(team.revised(checks=checks)),
        post_job(ctx, TellCoach(team_order_id=team.id, news=InvoiceNews.PAID, about=payment.id)),
    )
    return payment


def _allowed(invoice: Invoice, command: TeamPayment) -> Money:
    if invoice.tournament.cancelled:
        raise Cancelled
    amount = Money.typed(command.amount, invoice.tournament.currency, field="amount")
    owed, payable = invoice.balance.owed, invoice.balance.payable
    if not amount:
        raise Invalid.at("amount", "required", "Enter the amount that was paid.")
    numbers = {_plain(invoice.check_number_of(each)) for each in invoice.payments}
    if command.check_number and _plain(command.check_number) in numbers:
        message = f"Check {command.check_number} is already recorded for this team."
        raise Conflict("already_recorded", message, field="check_number")
    if command.expected_balance not in (None, Decimal(owed.decimal)):
        raise Conflict("price_changed", f"The balance is now {owed}. Nothing more was recorded.")
    if not invoice.players:
        raise Conflict("not_registered", "Nobody on this list has a seat, so nothing is owed.")
    if payable < amount and not command.allow_more:
        message = f"They owe {payable}, and this is {amount - payable} more."
        raise Invalid.at("amount", "more_than_owed", message)
    if len(invoice.team.checks) >= MOST_CHECKS:
        raise Conflict("limit_reached", f"An invoice has at most {MOST_CHECKS} checks.")
    return amount


def _plain(number: str | None) -> str | None:
    """#01042 is check 1042."""
    return number and number.casefold().lstrip("#0 ")


def _end_holds(ctx: Context, invoice: Invoice) -> None:
    """A check registers whoever was waiting, and stops any card payment that has been begun."""
    for order in invoice.holds:
        if order.awaits is Awaited.ENTRIES and order.is_held:
            raise Busy("This list is being changed just now. Please try again in a minute.")
        if order.team_order_id and order.is_for_new_entries:
            register_unpaid(ctx, order.id)
        else:
            cancel_hold(ctx, order.id)


def shared_out(invoice: Invoice, amount: Money) -> Shares:
    """In proportion to what each child owes, and then to the fees of no-shows. Any more goes to
    one child, a withdrawn one if there is any, so that one refund returns it."""
    owed = {line.entry.id: line.balance.owed for line in invoice.lines}
    absent = {line.entry.id: line.balance.payable - line.balance.owed for line in invoice.lines}
    shares: Shares = {}
    for dues in (owed, absent):
        if part := min(amount, Money.total(dues.values(), amount.currency)):
            shares |= in_proportion(part, dues)
            amount -= part
    if amount:
        left = [each for each in invoice.entries if each.status is EntryStatus.WITHDRAWN]
        last = (left or invoice.players)[-1]
        shares[last.id] = shares.get(last.id, last.nothing) + amount
    return {entry_id: share for entry_id, share in shares.items() if share}
