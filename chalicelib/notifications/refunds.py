"""The payer hears of a refund once Stripe has taken it. Directors hear of failures and disputes."""

from dataclasses import dataclass

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club
from chalicelib.clubs.page.letterhead import from_club
from chalicelib.core.models import find
from chalicelib.core.words import listed
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import DisputeState
from chalicelib.members.seller import DUES
from chalicelib.members.store import find_dues
from chalicelib.members.views import covered
from chalicelib.notifications import wording
from chalicelib.notifications.money_trouble import directors_of
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import send_once
from chalicelib.payments.models import Dispute, Origin, Payment, Refund, Shares
from chalicelib.payments.shares import is_dues
from chalicelib.payments.store import payment_at
from chalicelib.registrations.store import find_entries, get_order
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.models import PaymentChanged

_DISPUTES = {
    DisputeState.OPEN: (
        "Payment disputed",
        "The cardholder has disputed this payment with their bank. Answer in your Stripe "
        "dashboard before the deadline shown there. What it paid for stands meanwhile.",
    ),
    DisputeState.WON: ("Dispute closed", "The club keeps this payment."),
    DisputeState.LOST: ("Dispute lost", "The bank has given this payment back to the cardholder."),
}


@dataclass(frozen=True)
class _Sale:
    """What a payment was for: a tournament's entries, a club's dues, or both."""

    club: Club
    tournament: Tournament | None

    @property
    def name(self) -> str:
        return (self.tournament or self.club).name

    @property
    def path(self) -> str:
        if self.tournament:
            return f"/tournaments/{self.tournament.id}/money"
        return f"/clubs/{self.club.id}/members"

    def facts(self, ctx: Context, shares: Shares) -> list[tuple[str, object]]:
        facts: list[tuple[str, object]] = []
        if self.tournament and (entries := find_entries(ctx.table, self.tournament.id, shares)):
            facts += wording.players(self.tournament, entries)
        for dues in find_dues(ctx.table, self.club.id, filter(is_dues, shares)):
            names = listed([each.name for each in covered(ctx, self.club.id, dues.people)])
            facts.append(("Membership", f"{dues.plan.name}, for {names}"))
        return facts

    def payer(self, ctx: Context, payment: Payment) -> str:
        order_id = str(payment.order_id)
        return (
            get_order(ctx.table, order_id) if self.tournament else DUES.get(ctx, order_id)
        ).email


def tell_of_change(ctx: Context, job: PaymentChanged) -> None:
    payment = payment_at(ctx.table, job)
    tournament = get_tournament(ctx.table, job.tournament_id) if job.tournament_id else None
    sale = _Sale(show_club(ctx, tournament.club_id if tournament else str(job.club_id)), tournament)
    if dispute := find(payment.disputes, job.subject_id):
        _tell_of_dispute(ctx, sale, payment, dispute)
    elif refund := find(payment.refunds, job.subject_id):
        if refund.stands:
            _tell_payer(ctx, sale, payment, refund)
        elif payment.left:  # otherwise another refund got there first
            _tell_of_failure(ctx, sale, payment, refund)
            _correct_what_the_payer_heard(ctx, sale, payment, refund)


def _tell_payer(ctx: Context, sale: _Sale, payment: Payment, refund: Refund) -> None:
    facts = [*sale.facts(ctx, refund.shares), ("Reason", refund.reason)]
    letter = Letter(
        to=sale.payer(ctx, payment),
        subject=f"Refund: {sale.name}",
        heading=f"{refund.amount} is being refunded",
        paragraphs=["It goes back to the card that paid, which can take up to ten working days."],
        facts=wording.known(facts),
    )
    send_once(ctx, from_club(ctx, sale.club, letter), about=f"refund:{refund.id}")


def _correct_what_the_payer_heard(
    ctx: Context, sale: _Sale, payment: Payment, refund: Refund
) -> None:
    """Stripe can take a refund, and fail it days later."""
    if refund.stripe_refund and refund.origin is not Origin.STRIPE:
        letter = Letter(
            to=sale.payer(ctx, payment),
            subject=f"Refund delayed: {sale.name}",
            heading=f"{refund.amount} did not reach your card",
            paragraphs=["The refund failed. The club has been told, and can make it again."],
            facts=wording.known(sale.facts(ctx, refund.shares)),
        )
        send_once(ctx, from_club(ctx, sale.club, letter), about=f"refund-delayed:{refund.id}")


def _tell_of_failure(ctx: Context, sale: _Sale, payment: Payment, refund: Refund) -> None:
    advice = (
        f"A refund of {refund.amount} did not reach the card. Look at the payment in your Stripe "
        "dashboard, and then refund it again or pay it back another way and record that."
    )
    if refund.refusal:
        advice += f" Stripe said: “{refund.refusal}”"
    # A cancellation's refunds may all fail for one reason, so they share a letter a day.
    is_one_of_many = refund.origin is Origin.CANCELLATION
    about = f"{payment.tournament_id}:{ctx.now().date()}" if is_one_of_many else refund.id
    _tell_directors(ctx, sale, payment, "Refund failed", advice, f"refund-failed:{about}")


def _tell_of_dispute(ctx: Context, sale: _Sale, payment: Payment, dispute: Dispute) -> None:
    heading, advice = _DISPUTES[dispute.state]
    about = f"dispute:{dispute.id}:{dispute.state}"
    _tell_directors(ctx, sale, payment, heading, advice, about)


def _tell_directors(
    ctx: Context, sale: _Sale, payment: Payment, heading: str, advice: str, about: str
) -> None:
    facts = [
        *sale.facts(ctx, payment.shares),
        ("Payment", payment.amount),
        ("In Stripe", payment.payment_intent),
    ]
    for to in directors_of(ctx, sale.club.id):
        letter = Letter(
            to=to,
            subject=f"{heading}: {sale.name}",
            heading=heading,
            paragraphs=[advice],
            facts=wording.known(facts),
            button=LetterLink(label="See the money", url=ctx.url(sale.path)),
        )
        send_once(ctx, letter, about=about)
