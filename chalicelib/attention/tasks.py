"""What a tournament's entries and payments call for. No I/O."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from chalicelib.core.money import Money
from chalicelib.core.words import counted
from chalicelib.gateways.stripe.types import DisputeState
from chalicelib.payments.models import Payment
from chalicelib.registrations.balance import balance_of, balance_of_all
from chalicelib.registrations.directing.check_in import is_awaited
from chalicelib.registrations.fee_doubts import fee_doubt
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.team_orders.invoice import Invoice
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Tournament
from chalicelib.verification.concerns import doubt, lapsing_membership, misfit


class Task(NamedTuple):
    code: str
    message: str
    page: str  # its path, from the tournament's


def about_troubles(payments: list[Payment]) -> Iterator[Task]:
    if disputed := sum(bool(payment.in_dispute(DisputeState.OPEN)) for payment in payments):
        yield Task("disputed", f"Answer {counted(disputed, 'dispute')} in Stripe", "money")
    if failed := sum(payment.has_failed_refund for payment in payments):
        yield Task("refund_failed", f"Look into {counted(failed, 'failed refund')}", "money")


def about_payments(tournament: Tournament, payments: list[Payment]) -> Iterator[Task]:
    yield from about_troubles(payments)
    if tournament.cancelled:
        held = (each for each in payments if not (each.is_disputed or each.has_failed_refund))
        if left := Money.total((each.amount - each.refunded for each in held), tournament.currency):
            yield Task("to_return", f"Return {left} to its players", "cancellation")


def about_fees(tournament: Tournament, entries: list[Entry]) -> Iterator[Task]:
    if owing := [entry for entry in _registered(entries) if balance_of(tournament, entry).owed]:
        owed = balance_of_all(tournament, owing).owed
        message = f"Collect {owed} from {counted(len(owing), 'player')}"
        yield Task("unpaid", message, "registrations?unpaid=true")
    doubted = sum(bool(fee_doubt(tournament, entry)) for entry in entries)
    if doubted and not tournament.completed:
        message = f"Check that the entry fee is right for {counted(doubted, 'player')}"
        yield Task("fee_in_doubt", message, "registrations?fee_in_doubt=true")


def about_lists(invoices: list[Invoice]) -> Iterator[Task]:
    for invoice in invoices:
        if invoice.unapproved:
            message = f"Approve or decline the list from {invoice.team.team}"
            yield Task("list_to_approve", message, f"schools/{invoice.team.id}")


def before_the_start(tournament: Tournament, entries: list[Entry], now: datetime) -> Iterator[Task]:
    if waiting := sum(entry.is_active and not entry.has_seat for entry in entries):
        message = f"Find room for {counted(waiting, 'player')} on the waitlist"
        yield Task("waitlist", message, "registrations?status=waitlisted")
    concerns = sum(
        bool(
            misfit(tournament, entry) or lapsing_membership(tournament, entry, now) or doubt(entry)
        )
        for entry in _registered(entries)
    )
    if concerns:
        message = f"Check the rating, ID or membership of {counted(concerns, 'player')}"
        yield Task("ratings", message, "ratings")


def on_the_day(entries: list[Entry]) -> Iterator[Task]:
    if awaited := sum(is_awaited(entry, round_number=1) for entry in entries):
        yield Task("check_in", f"Check in {counted(awaited, 'player')}", "check-in")


def to_send(body: RatingBody, tournament: Tournament) -> Task:
    to = f" to {body.label}" if len(tournament.rated_by) > 1 else ""
    return Task("rating_report", f"Send the rating report{to}", f"rating-report?format={body}")


def to_correct(body: RatingBody) -> Task:
    message = f"The rating report is out of date: send {body.label} the correction"
    return Task("report_out_of_date", message, f"rating-report?format={body}")


def _registered(entries: list[Entry]) -> Iterator[Entry]:
    return (entry for entry in entries if entry.status is EntryStatus.REGISTERED)
