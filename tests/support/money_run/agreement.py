"""After every step, all the places that speak of money say the same, and no receipt has changed."""

import csv
import io
from decimal import Decimal

from chalicelib.registrations.directing.check_in import show_desk
from chalicelib.registrations.directing.export import export_entries
from chalicelib.registrations.directing.lists import for_directors
from chalicelib.registrations.views import EntryView
from chalicelib.treasury.ledger import Figures
from chalicelib.treasury.reports import show_accounts, show_takings
from infra.sandbox.stripe_stand_in import fees

_FIXED = {"amount", "shares", "in_person", "paid_at", "platform_fee"}


def check(run):
    accounts, visible = show_accounts(run.calm, run.id), for_directors(run.calm, run.id)
    views = [EntryView.of(visible, each) for each in run.entries() if each.status.is_listed]
    behind = _yet_to_be_reached(run)
    _each_entry_is_as_the_report_has_it(accounts, [v for v in views if v.id not in behind])
    _the_export_is_as_the_entries(run, views)
    _the_list_and_the_desk_are_as_the_report(run, accounts, views)
    _nothing_is_claimed_that_stripe_does_not_have(run, accounts, views)
    _no_receipt_has_changed(run, accounts)


def _yet_to_be_reached(run):
    """A team's payment reaches its later entries in later transactions, by a job if need be."""
    jobs = [message.job for message in run.waiting_jobs()]
    spreading = (job.arguments["entry_ids"] for job in jobs if job.kind == "spread_payment")
    ended = {job.arguments["order_id"] for job in jobs if job.kind == "team_hold_ended"}
    held = (each.id for each in run.entries() if each.held_by in ended) if ended else ()
    return set(held).union(*spreading)


def _cents(*amounts):
    return int(sum(map(Decimal, amounts)) * 100)


def _each_entry_is_as_the_report_has_it(accounts, views):
    """An entry keeps running totals, and the report adds up the payments."""
    rows = {row.entry.id: row.figures for row in accounts.rows if row.entry}
    for view in views:
        row = rows.get(view.id, Figures())
        said = view.amount_paid, view.amount_refunded, view.amount_refunding
        assert [*map(_cents, (*said, view.amount_charged_back, view.owed))] == [
            row.collected,
            row.refunds,
            row.refunds_waiting,
            row.disputes_lost,
            row.outstanding,
        ], "an entry and the report disagree"
    assert not (accounts.tournament.cancelled and accounts.total.outstanding), "owed, yet canceled"


def _the_export_is_as_the_entries(run, views):
    rows = csv.DictReader(io.StringIO(export_entries(run.calm, run.id).body.decode("utf-8-sig")))
    assert [(row["Amount Paid"], row["Amount Refunded"], row["Amount Owed"]) for row in rows] == [
        (view.amount_paid, view.amount_refunded, view.owed) for view in views
    ]


def _the_list_and_the_desk_are_as_the_report(run, accounts, views):
    listed, desk, total = (
        show_takings(run.calm, run.id),
        show_desk(run.calm, run.id)[0],
        accounts.total,
    )
    for name in ("collected", "refunds", "net_after_stripe"):
        assert _cents(getattr(listed, name)) == getattr(total, name), "the list disagrees"
    being_paid = (view.owed for view in views if view.status == "pending_payment")
    assert _cents(desk.owed, *being_paid) == total.outstanding, "the desk disagrees"
    assert _cents(desk.cash_taken, desk.checks_taken) == total.net_cash, "the desk disagrees"


def _nothing_is_claimed_that_stripe_does_not_have(run, accounts, views):
    """Until a run comes to rest, Stripe may know more than the site, but never less."""
    handed_back = accounts.total.cash_refunds
    for payment in (each for each in accounts.payments if not each.in_person):
        assert run.stripe.find(payment.payment_intent)["amount"] == payment.amount.minor
        if payment.stripe_fee is not None:
            assert payment.stripe_fee.minor == fees.card_fee(payment.amount.minor)
    at_stripe = sum(each["amount"] for each in run.stripe.all("refund"))
    made = sum(_cents(view.amount_refunded) - _cents(view.amount_refunding) for view in views)
    assert made <= at_stripe + handed_back, "refunded before Stripe had it"
    announced = [each for each in run.letters() if each.subject.startswith("Refund:")]
    assert len(announced) <= len(run.stripe.all("refund")), "refunded before Stripe had it"


def _no_receipt_has_changed(run, accounts):
    prizes = {("prize", line.id): line for won in run.winnings() for line in won.lines}
    payments = {("fee", each.id): each.model_dump(include=_FIXED) for each in accounts.payments}
    for key, receipt in (prizes | payments).items():
        assert run.receipts.setdefault(key, receipt) == receipt, "a receipt has changed"
    assert {key for key in run.receipts if key[0] == "prize"} == prizes.keys(), "a receipt is gone"
