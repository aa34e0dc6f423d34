"""The Money tab, refunds, and calling a tournament off."""

from chalicelib.core.errors import Invalid
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.manage.entry import ENTRY, back_to
from chalicelib.pages.paging import paged
from chalicelib.payments.shares import without_dues
from chalicelib.prizes.payouts.payout_ledger import prizes_given
from chalicelib.registrations.models import Entry
from chalicelib.team_orders.read_invoice import list_invoices
from chalicelib.tournaments.access import directed
from chalicelib.treasury import cancellation, refunds, reports
from chalicelib.treasury.add_on_list import sales_of
from chalicelib.treasury.commands import CancelTournament, NewRefund
from chalicelib.treasury.views import AccountsView
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

PAYMENT = ENTRY + "/payments/{payment_id}"
CANCELLATION = "/tournaments/{tournament_id}/cancellation"


@pages.get("/tournaments/{tournament_id}/money", Access.TD)
def money_page(ctx: Context, request: Request, tournament_id: str) -> Page:
    accounts = reports.show_accounts(ctx, tournament_id)
    return Page(
        "money/accounts.html",
        tournament=accounts.tournament,
        report=AccountsView.of_all(accounts),
        entries=accounts.entries,
        invoices=[each for each in list_invoices(ctx, tournament_id) if each.lines],
        sales=sales_of(accounts.tournament, accounts.entries.values()),
        owing=sum(bool(row.figures.outstanding) for row in accounts.rows),
        troubled=[payment for payment in accounts.payments if payment.is_in_trouble],
        shown=paged(accounts.payments[::-1], request),
    )


@pages.get("/tournaments/{tournament_id}/money.csv", Access.TD)
def export_accounts(ctx: Context, tournament_id: str) -> Reply:
    found = reports.export_accounts(ctx, tournament_id)
    return download(found.body, "text/csv; charset=utf-8", found.filename)


@pages.get(PAYMENT, Access.TD)
def refund_form(ctx: Context, tournament_id: str, entry_id: str, payment_id: str) -> Page:
    entry = refunds.paying_entry(ctx, tournament_id, entry_id)
    payment = refunds.payment_of(ctx, entry, payment_id)
    left = payment.left.get(entry.id)
    return Page(
        "money/refund.html",
        {"amount": left and left.decimal},
        tournament=directed(ctx, tournament_id),
        entry=entry,
        payment=payment,
        left=left,
    )


@pages.post(PAYMENT, Access.TD, shown_by=refund_form)
def refund(
    ctx: Context, tournament_id: str, entry_id: str, payment_id: str, command: NewRefund
) -> Redirect:
    if command.amount is None:  # to the API that means everything, but here it is a slip
        raise Invalid.at("amount", "required", "Enter the amount to refund.")
    made = refunds.refund_entry(ctx, tournament_id, entry_id, command.but(payment_id=payment_id))
    notice = f"{made.amount} is refunded."
    if made.is_unsent:
        notice = (
            f"A refund of {made.amount} is requested. The payer gets an email once Stripe takes it."
        )
    return _back_to(refunds.paying_entry(ctx, tournament_id, entry_id), notice)


def _back_to(entry: Entry, notice: str) -> Redirect:
    if entry.status.is_listed:
        return back_to(entry, notice)
    return Redirect(f"/tournaments/{entry.tournament_id}/money", notice)


@pages.post(f"{PAYMENT}/remove", Access.TD, shown_by=refund_form)
def strike_out(ctx: Context, tournament_id: str, entry_id: str, payment_id: str) -> Redirect:
    entry = refunds.strike_out(ctx, tournament_id, entry_id, payment_id)
    return _back_to(entry, "The payment is struck out.")


@pages.get(CANCELLATION, Access.TD)
def cancellation_page(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    if cancellation.is_called_off(ctx, tournament):
        progress = reports.show_progress(ctx, tournament.id)
        return Page("money/cancelling.html", tournament=tournament, progress=progress)
    payments = reports.show_accounts(ctx, tournament.id).payments
    left = [
        (each, Money.total(without_dues(each, each.left).values(), each.amount.currency))
        for each in payments
        if not each.is_disputed
    ]
    return Page(
        "money/cancel.html",
        tournament=tournament,
        on_cards=[amount for each, amount in left if amount and not each.in_person],
        in_cash=[amount for each, amount in left if amount and each.in_person],
        prizes_given=prizes_given(ctx, tournament),
    )


@pages.post(CANCELLATION, Access.TD, shown_by=cancellation_page)
def cancel_tournament(ctx: Context, tournament_id: str, command: CancelTournament) -> Redirect:
    cancellation.cancel_tournament(ctx, tournament_id, command)
    return Redirect(CANCELLATION.format(tournament_id=tournament_id))


@pages.post(f"{CANCELLATION}/resume", Access.TD, shown_by=cancellation_page)
def resume_cancelling(ctx: Context, tournament_id: str) -> Redirect:
    cancellation.resume_cancelling(ctx, tournament_id)
    return Redirect(CANCELLATION.format(tournament_id=tournament_id), "Trying the refunds again.")
