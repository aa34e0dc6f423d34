"""A team's payment has more entries than one transaction can write.

So a change to it commits with its first few entries and a job for the rest. What each entry should
show follows from the payment as it stands, so the job is safe to repeat, and in any order.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.outbox.models import Job
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Payment, Shares
from chalicelib.payments.shares import charged_back
from chalicelib.payments.store import find_payments, save_payment
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders import order_endings
from chalicelib.registrations.store import find_entries, save_entry


class SpreadPayment(Job):
    kind: ClassVar[str] = "spread_payment"

    tournament_id: str
    payment_id: str
    entry_ids: list[str]
    news: dict[str, Deed]  # for the history of each entry that changes
    struck_out: Shares = {}  # set once the payment is gone


def commit_spreading(
    ctx: Context,
    payment: Payment,
    news: Mapping[str, Deed],
    *also: Action,
    as_read: Entry | None = None,
    is_gone: bool = False,
) -> None:
    """Commits `also`, which saves or removes the payment, and brings its entries into line.
    `as_read` is one of them, as the caller read and changed it."""
    ids = [entry_id for entry_id, share in payment.shares.items() if share]
    ids.sort(key=lambda entry_id: entry_id not in news)  # one child's refund commits whole
    first, rest = ids[: order_endings.AT_ONCE], ids[order_endings.AT_ONCE :]
    job = SpreadPayment(
        tournament_id=str(payment.tournament_id),
        payment_id=payment.id,
        entry_ids=rest,
        news=dict(news),
        struck_out=payment.shares if is_gone else {},
    )
    actions = [*also, *([post_job(ctx, job)] if rest else [])]
    for stored in find_entries(ctx.table, job.tournament_id, first):
        entry = as_read if as_read and as_read.id == stored.id else stored
        changed = _following(ctx, job, entry, None if is_gone else payment)
        # With news, its version also guards against a change to another of its payments.
        if entry.id in news or changed != entry:
            actions += _saving(ctx, job, changed)
    ctx.table.commit(*actions)
    spread_payment(ctx, job)


def spread_payment(ctx: Context, job: SpreadPayment) -> None:
    for start in range(0, len(job.entry_ids), order_endings.AT_ONCE):
        _reach(ctx, job, job.entry_ids[start : start + order_endings.AT_ONCE])


@rereading
def _reach(ctx: Context, job: SpreadPayment, entry_ids: Sequence[str]) -> None:
    payment = next(iter(find_payments(ctx.table, job.tournament_id, [job.payment_id])), None)
    actions = []
    for entry in find_entries(ctx.table, job.tournament_id, entry_ids):
        if (changed := _following(ctx, job, entry, payment)) != entry:
            actions += _saving(ctx, job, changed)
    if actions:
        ctx.table.commit(*actions, *([save_payment(payment.revised())] if payment else []))


def _following(ctx: Context, job: SpreadPayment, entry: Entry, payment: Payment | None) -> Entry:
    has_it = job.payment_id in entry.payment_ids
    if payment:
        # A card is credited by its order, which also seats the entry.
        is_new = payment.in_person and not has_it
        return restated(ctx, order_endings.credited(entry, payment) if is_new else entry, payment)
    if has_it and job.struck_out:
        others = [each for each in entry.payment_ids if each != job.payment_id]
        paid = entry.amount_paid - job.struck_out[entry.id]
        return entry.but(amount_paid=paid, payment_ids=others)
    return entry


def _saving(ctx: Context, job: SpreadPayment, entry: Entry) -> list[Action]:
    noting = [note(ctx, entry, job.news[entry.id])] if entry.id in job.news else []
    return [save_entry(entry.revised()), *noting]


def restated(ctx: Context, entry: Entry, changed: Payment) -> Entry:
    other_ids = (each for each in entry.payment_ids if each != changed.id)
    payments = [changed, *find_payments(ctx.table, entry.tournament_id, other_ids)]

    def total(parts: Iterable[Money]) -> Money | None:
        return sum(parts, entry.nothing) or None

    return entry.but(
        amount_refunded=total(payment.refunded_to(entry.id) for payment in payments),
        amount_refunding=total(payment.refunding_to(entry.id) for payment in payments),
        amount_charged_back=total(charged_back(p).get(entry.id, entry.nothing) for p in payments),
        disputed=any(payment.is_disputed for payment in payments),
    )
