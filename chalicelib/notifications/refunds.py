"""The payer hears of a refund once Stripe has taken it. Directors hear of failures and disputes."""

from chalicelib.core.models import find
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import DisputeState
from chalicelib.notifications import wording
from chalicelib.notifications.money_trouble import directors_of
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import send_once
from chalicelib.payments.models import Dispute, Origin, Payment, Refund
from chalicelib.payments.store import get_payment
from chalicelib.registrations.store import find_entries, get_order
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.models import PaymentChanged

_DISPUTES = {
    DisputeState.OPEN: (
        "Payment disputed",
        "The cardholder has disputed this payment with their bank. Answer in your Stripe "
        "dashboard before the deadline shown there. The entry keeps its seat.",
    ),
    DisputeState.WON: ("Dispute closed", "The club keeps this payment."),
    DisputeState.LOST: ("Dispute lost", "The bank has given this payment back to the cardholder."),
}


def tell_of_change(ctx: Context, job: PaymentChanged) -> None:
    if not job.tournament_id:
        return
    tournament = get_tournament(ctx.table, job.tournament_id)
    payment = get_payment(ctx.table, tournament.id, job.payment_id)
    if dispute := find(payment.disputes, job.subject_id):
        _tell_of_dispute(ctx, tournament, payment, dispute)
    elif refund := find(payment.refunds, job.subject_id):
        if refund.stands:
            _tell_payer(ctx, tournament, payment, refund)
        elif payment.left:  # otherwise another refund got there first
            _tell_of_failure(ctx, tournament, payment, refund)
            _correct_what_the_payer_heard(ctx, tournament, payment, refund)


def _tell_payer(ctx: Context, tournament: Tournament, payment: Payment, refund: Refund) -> None:
    entries = find_entries(ctx.table, tournament.id, refund.shares)
    facts = [*wording.players(tournament, entries), ("Reason", refund.reason)]
    letter = Letter(
        to=_payer(ctx, payment),
        subject=f"Refund: {tournament.name}",
        heading=f"{refund.amount} is being refunded",
        paragraphs=["It goes back to the card that paid, which can take up to ten working days."],
        facts=wording.known(facts),
    )
    send_once(ctx, letter, about=f"refund:{refund.id}")


def _correct_what_the_payer_heard(
    ctx: Context, tournament: Tournament, payment: Payment, refund: Refund
) -> None:
    """Stripe can take a refund, and fail it days later."""
    if refund.stripe_refund and refund.origin is not Origin.STRIPE:
        entries = find_entries(ctx.table, tournament.id, refund.shares)
        letter = Letter(
            to=_payer(ctx, payment),
            subject=f"Refund delayed: {tournament.name}",
            heading=f"{refund.amount} did not reach your card",
            paragraphs=["The refund failed. The club has been told, and can make it again."],
            facts=wording.known(wording.players(tournament, entries)),
        )
        send_once(ctx, letter, about=f"refund-delayed:{refund.id}")


def _payer(ctx: Context, payment: Payment) -> str:
    return get_order(ctx.table, str(payment.order_id)).email


def _tell_of_failure(
    ctx: Context, tournament: Tournament, payment: Payment, refund: Refund
) -> None:
    advice = (
        f"A refund of {refund.amount} did not reach the card. Look at the payment in your Stripe "
        "dashboard, and then refund it again or pay it back another way."
    )
    if refund.refusal:
        advice += f" Stripe said: “{refund.refusal}”"
    # A cancellation's refunds may all fail for one reason, so they share a letter a day.
    is_one_of_many = refund.origin is Origin.CANCELLATION
    about = f"{tournament.id}:{ctx.now().date()}" if is_one_of_many else refund.id
    _tell_directors(ctx, tournament, payment, "Refund failed", advice, f"refund-failed:{about}")


def _tell_of_dispute(
    ctx: Context, tournament: Tournament, payment: Payment, dispute: Dispute
) -> None:
    heading, advice = _DISPUTES[dispute.state]
    about = f"dispute:{dispute.id}:{dispute.state}"
    _tell_directors(ctx, tournament, payment, heading, advice, about)


def _tell_directors(
    ctx: Context, tournament: Tournament, payment: Payment, heading: str, advice: str, about: str
) -> None:
    facts = [
        *wording.players(tournament, find_entries(ctx.table, tournament.id, payment.shares)),
        ("Payment", payment.amount),
        ("In Stripe", payment.payment_intent),
    ]
    for to in directors_of(ctx, tournament.club_id):
        letter = Letter(
            to=to,
            subject=f"{heading}: {tournament.name}",
            heading=heading,
            paragraphs=[advice],
            facts=wording.known(facts),
            button=LetterLink(
                label="See the money", url=ctx.url(f"/tournaments/{tournament.id}/money")
            ),
        )
        send_once(ctx, letter, about=about)
