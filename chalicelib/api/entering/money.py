from chalicelib.api.door import Api
from chalicelib.api.entering.entries import ENTRY
from chalicelib.core.fields import Line
from chalicelib.core.models import Listing, Query
from chalicelib.gateways.context import Context
from chalicelib.payments.models import PaymentAt
from chalicelib.treasury import cancellation, refunds, repayments, reports
from chalicelib.treasury.commands import CancelTournament, NewRefund, NewRepayment
from chalicelib.treasury.views import AccountsView, CancellationView, PaymentView, RefundView
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)


class PaymentPaging(Query):
    cursor: Line | None = None  # a Checkout Session's id is longer than ours


@api.get("/tournaments/{tournament_id}/money", Access.TD)
def show_accounts(ctx: Context, tournament_id: str) -> AccountsView:
    """The treasurer's report, in all and by section."""
    return AccountsView.of_all(reports.show_accounts(ctx, tournament_id))


@api.get("/tournaments/{tournament_id}/money.csv", Access.TD)
def export_accounts(ctx: Context, tournament_id: str) -> Reply:
    """The same by entry, with a last row of totals."""
    found = reports.export_accounts(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)


@api.get("/tournaments/{tournament_id}/payments", Access.TD)
def list_payments(ctx: Context, tournament_id: str, query: PaymentPaging) -> Listing[PaymentView]:
    return reports.page_of_payments(ctx, tournament_id, query.cursor)


@api.get(f"{ENTRY}/payments", Access.TD)
def list_entry_payments(ctx: Context, tournament_id: str, entry_id: str) -> Listing[PaymentView]:
    payments = refunds.payments_of(ctx, refunds.paying_entry(ctx, tournament_id, entry_id))
    return Listing(items=[PaymentView.of(payment) for payment in payments])


@api.delete(ENTRY + "/payments/{payment_id}", Access.TD)
def strike_out_payment(ctx: Context, tournament_id: str, entry_id: str, payment_id: str) -> None:
    """For cash or a check that was recorded by mistake. The amount is owed again."""
    refunds.strike_out(ctx, tournament_id, entry_id, payment_id)


@api.create(f"{ENTRY}/refunds", Access.TD)
def refund_entry(ctx: Context, tournament_id: str, entry_id: str, command: NewRefund) -> RefundView:
    """A card's refund is sent within seconds; cash is only recorded. The entry keeps its seat."""
    return RefundView.of(refunds.refund_entry(ctx, tournament_id, entry_id, command))


@api.create("/tournaments/{tournament_id}/payments/{payment_id}/repayment", Access.TD)
def record_repayment(
    ctx: Context, tournament_id: str, payment_id: str, command: NewRepayment
) -> RefundView:
    """Records that a card's failed refunds were paid back in cash or by check. Safe to repeat."""
    place = PaymentAt(tournament_id=tournament_id, payment_id=payment_id)
    return RefundView.of(repayments.record_repayment(ctx, place, command))


@api.create("/clubs/{club_id}/payments/{payment_id}/repayment", Access.TD)
def record_dues_repayment(
    ctx: Context, club_id: str, payment_id: str, command: NewRepayment
) -> RefundView:
    """The same for dues that were paid on their own."""
    place = PaymentAt(club_id=club_id, payment_id=payment_id)
    return RefundView.of(repayments.record_repayment(ctx, place, command))


@api.post("/tournaments/{tournament_id}/cancellation", Access.TD, 202)
def cancel_tournament(
    ctx: Context, tournament_id: str, command: CancelTournament
) -> CancellationView:
    """Stops entries, refunds every card payment and emails everyone. It cannot be undone."""
    cancellation.cancel_tournament(ctx, tournament_id, command)
    return reports.show_progress(ctx, tournament_id)


@api.get("/tournaments/{tournament_id}/cancellation", Access.TD)
def show_cancellation(ctx: Context, tournament_id: str) -> CancellationView:
    return reports.show_progress(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/cancellation/resume", Access.TD, 202)
def resume_cancelling(ctx: Context, tournament_id: str) -> CancellationView:
    """Refunds whatever is still left on a card, such as after a refund has failed."""
    cancellation.resume_cancelling(ctx, tournament_id)
    return reports.show_progress(ctx, tournament_id)
