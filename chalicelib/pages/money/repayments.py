"""Recording that a card's failed refund was paid back in cash or by check."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.players.players import club_page
from chalicelib.payments.models import PaymentAt, Refund
from chalicelib.tournaments.access import directed
from chalicelib.treasury.commands import NewRepayment
from chalicelib.treasury.repayments import record_repayment, show_payment, whose_refund_failed
from chalicelib.web.routes import Access

pages = Pages(__name__)

OF_ENTRIES = "/tournaments/{tournament_id}/payments/{payment_id}/repayment"
OF_DUES = "/clubs/{club_id}/payments/{payment_id}/repayment"


@pages.get(OF_ENTRIES, Access.TD)
def repayment_form(ctx: Context, tournament_id: str, payment_id: str) -> Page:
    payment = show_payment(ctx, PaymentAt(tournament_id=tournament_id, payment_id=payment_id))
    return Page(
        "money/repayment.html",
        tournament=directed(ctx, tournament_id),
        payment=payment,
        names=whose_refund_failed(ctx, payment),
    )


@pages.post(OF_ENTRIES, Access.TD, shown_by=repayment_form)
def repay(ctx: Context, tournament_id: str, payment_id: str, command: NewRepayment) -> Redirect:
    place = PaymentAt(tournament_id=tournament_id, payment_id=payment_id)
    made = record_repayment(ctx, place, command)
    return Redirect(f"/tournaments/{tournament_id}/money", _notice(made))


@pages.get(OF_DUES, Access.TD)
def dues_repayment_form(ctx: Context, club_id: str, payment_id: str) -> Page:
    payment = show_payment(ctx, PaymentAt(club_id=club_id, payment_id=payment_id))
    return club_page(ctx, club_id, "money/repayment.html", payment=payment)


@pages.post(OF_DUES, Access.TD, shown_by=dues_repayment_form)
def repay_dues(ctx: Context, club_id: str, payment_id: str, command: NewRepayment) -> Redirect:
    made = record_repayment(ctx, PaymentAt(club_id=club_id, payment_id=payment_id), command)
    return Redirect(f"/clubs/{club_id}/members", _notice(made))


def _notice(made: Refund) -> str:
    return f"{made.amount} is recorded as paid back by {made.in_person}."
