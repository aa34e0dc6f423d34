"""Letters for the rare payment that did not go the usual way."""

from chalicelib.clubs.members import directors_to_write_to
from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Letter
from chalicelib.outbox.post import send_once
from chalicelib.payments.store import get_payment
from chalicelib.registrations.jobs import HoldFreedUnseen, PaymentReturned
from chalicelib.registrations.models import Order
from chalicelib.registrations.store import get_order
from chalicelib.tournaments.store import get_tournament


def tell_of_returned_payment(ctx: Context, job: PaymentReturned) -> None:
    order = get_order(ctx.table, job.order_id)
    tournament = get_tournament(ctx.table, order.tournament_id)
    payment = get_payment(ctx.table, tournament.id, job.payment_id)
    letter = Letter(
        to=order.email,
        subject=f"Payment with no seat: {tournament.name}",
        heading=f"{payment.amount} is due back to the card",
        paragraphs=[
            "This payment arrived when no seat was being held for it, and it could not be given "
            "one. The payer gets another email when the refund is on its way."
        ],
        facts=_facts(order),
    )
    for to in [order.email, *directors_of(ctx, tournament.club_id)]:
        send_from_club(ctx, tournament.club_id, letter.but(to=to), about=f"returned:{payment.id}")


def tell_of_unseen_hold(ctx: Context, job: HoldFreedUnseen) -> None:
    order = get_order(ctx.table, job.order_id)
    tournament = get_tournament(ctx.table, order.tournament_id)
    for to in directors_of(ctx, tournament.club_id):
        letter = Letter(
            to=to,
            subject=f"Check a payment in Stripe: {tournament.name}",
            heading="A seat was freed without hearing from Stripe",
            paragraphs=[
                "We lost access to the club's Stripe account during this checkout. If your "
                f"Stripe dashboard shows its payment of {order.total}, add the player or refund it."
            ],
            facts=_facts(order),
        )
        send_once(ctx, letter, about=f"unseen:{order.id}")


def _facts(order: Order) -> list[tuple[str, str]]:
    return [("Payer", order.email), *(("For", line.description) for line in order.lines)]


def directors_of(ctx: Context, club_id: str) -> list[str]:
    return [member.email for member in directors_to_write_to(ctx, club_id)]
