"""Letters to a coach. Each says how things stand when it is written."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.core.clock import say_date, say_moment
from chalicelib.core.words import counted
from chalicelib.gateways.context import Context
from chalicelib.notifications import wording
from chalicelib.notifications.cancellation import tell_latecomers
from chalicelib.notifications.money_trouble import directors_of
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import send_once
from chalicelib.payments.payable import AttemptState
from chalicelib.registrations.models import Awaited, Order, OrderStatus
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.models import InvoiceNews, TellCoach
from chalicelib.team_orders.read_invoice import current_invoice, team_path


def tell_coach(ctx: Context, job: TellCoach) -> None:
    invoice, about = current_invoice(ctx, job.team_order_id), f"{job.news}:{job.about}"
    if invoice.tournament.cancelled:
        return
    if job.news is InvoiceNews.PAID:
        _tell_of_payment(ctx, invoice, about)
    elif job.news is InvoiceNews.HELD:
        _tell_of_hold(ctx, invoice, job.about)
    elif invoice.owing:
        tense = "was" if invoice.is_overdue else "is"
        words = f"Invoice {invoice.team.number} {tense} due on {say_date(invoice.due_on)}."
        advice = "If your check is on its way, there is nothing to do."
        heading = f"{invoice.balance.owed} to pay"
        _send(ctx, invoice, "Reminder", heading, f"{words} {advice}", about=about)


def tell_of_ending(ctx: Context, order: Order) -> None:
    """Nobody has heard of an order that never held all of its entries."""
    if order.awaits is Awaited.ENTRIES:
        return
    invoice, about = current_invoice(ctx, str(order.team_order_id)), f"ended:{order.id}"
    players, is_seated = counted(len(order.lines), "player"), order.status is OrderStatus.REGISTERED
    if invoice.tournament.cancelled:
        if is_seated:
            tell_latecomers(ctx, invoice.tournament, invoice.team.email)
    elif is_seated and not order.is_for_new_entries:
        _tell_of_payment(ctx, invoice, about)
    elif is_seated:
        was_paid = any(attempt.state is AttemptState.PAID for attempt in order.attempts)
        words = "Your card has paid for them. " * was_paid
        words += "Your page lets you add, swap and withdraw players, and shows their boards."
        _send(ctx, invoice, "Team entered", f"{players} registered", words, about=about)
    elif order.is_for_new_entries:
        why = "not approved" if order.awaits else "not paid for in time"
        words = (
            f"The seats for {players} were {why}, and have been freed. Nothing is owed for them."
        )
        _send(
            ctx, invoice, "Team not entered", "These seats are no longer held", words, about=about
        )


def _tell_of_payment(ctx: Context, invoice: Invoice, about: str) -> None:
    subject = "Receipt" if invoice.is_paid else "Payment received"
    heading = "Paid in full" if invoice.is_paid else f"{invoice.balance.owed} is left to pay"
    words = f"Thank you. Your payment on invoice {invoice.team.number} is recorded."
    _send(ctx, invoice, subject, heading, words, about=about)


def _tell_of_hold(ctx: Context, invoice: Invoice, order_id: str) -> None:
    for order in (each for each in invoice.holds if each.id == order_id and each.held_until):
        until = say_moment(order.held_until or invoice.now, invoice.tournament.zone)
        heading, about = f"Seats held for {counted(len(order.lines), 'player')}", f"held:{order.id}"
        if order.awaits:
            words = "A director has to approve your list. We will email you when they answer."
            _send(ctx, invoice, "List received", heading, words, about=about)
            _ask_directors(ctx, invoice, order, until)
        else:
            words = f"They are registered once you pay. The seats are held until {until}."
            _send(ctx, invoice, "Finish paying", heading, words, about=about)


def _ask_directors(ctx: Context, invoice: Invoice, order: Order, until: str) -> None:
    team, tournament = invoice.team, invoice.tournament
    url = ctx.url(f"/tournaments/{tournament.id}/schools/{team.id}")
    for to in directors_of(ctx, tournament.club_id):
        letter = Letter(
            to=to,
            subject=f"A list to approve: {tournament.name}",
            heading=f"{team.team} has sent {counted(len(order.lines), 'player')}",
            paragraphs=[f"Their seats are held until {until}, and freed unless you approve."],
            facts=wording.known([("Coach", team.coach), ("Email", team.email)]),
            button=LetterLink(label="See the list", url=url),
        )
        send_once(ctx, letter, about=f"approve:{order.id}")


def _send(
    ctx: Context, invoice: Invoice, subject: str, heading: str, words: str, *, about: str
) -> None:
    team, tournament = invoice.team, invoice.tournament
    is_due = bool(invoice.owing)
    facts = [
        ("Team", team.team),
        ("Club", show_club(ctx, tournament.club_id).name),
        *wording.when_and_where(tournament),
        ("Invoice", team.number),
        ("PO number", team.po_number),
        *invoice.balance.facts,
        ("Due", is_due and say_date(invoice.due_on)),
        ("Send checks to", is_due and tournament.remit_to),
    ]
    paper = LetterLink(
        label=f"Print the {'receipt' if invoice.is_paid else 'invoice'}",
        url=ctx.url(team_path(ctx, team.id, "/invoice")),
    )
    letter = Letter(
        to=team.email,
        subject=f"{subject}: {tournament.name}",
        heading=heading,
        paragraphs=[words],
        facts=wording.known(facts),
        button=LetterLink(label="Open your team’s page", url=ctx.url(team_path(ctx, team.id))),
        links=[paper] if invoice.total else [],
        footnote="Anyone with these links can change your list. Pass on only a printout.",
    )
    send_from_club(ctx, invoice.tournament.club_id, letter, about=f"{team.id}:{about}")
