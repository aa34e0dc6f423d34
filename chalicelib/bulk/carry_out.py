"""Does a part of a change in the background. It can stop anywhere or run twice: every step but a
payment sets a state, and a payment has its id beforehand."""

from contextlib import suppress

from chalicelib.bulk import store
from chalicelib.bulk.models import (
    BulkAction,
    BulkChange,
    BulkStep,
    CarryOutBulkChange,
    CashDue,
    StepState,
)
from chalicelib.bulk.planning import GONE
from chalicelib.core.errors import NotFound, Problem
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.registrations.commands import CheckIn, EntryChanges, TakePayment
from chalicelib.registrations.directing.check_in import check_in
from chalicelib.registrations.directing.edit_entry import edit_entry
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.directing.withdraw import withdraw_entry
from chalicelib.registrations.store import find_entries


def carry_out(ctx: Context, job: CarryOutBulkChange) -> None:
    change = store.find_change(ctx.table, job.tournament_id, job.change_id)
    if not change or change.is_finished:
        return
    ctx = ctx.acting_as(change.director)
    part = store.next_part(ctx.table, change)
    steps = [_taken(ctx, change, s) if s.state is StepState.WAITING else s for s in part.steps]
    change = change.revised(parts_done=change.parts_done + 1)
    # Of two runs over one part, only one goes on. An erasure would not find the note here.
    with suppress(Stale):
        ctx.table.commit(
            store.save_part(change, part.but(steps=steps)),
            store.save_change(change.but(note=None) if change.is_finished else change),
            *([] if change.is_finished else [post_job(ctx, job)]),
        )


def _taken(ctx: Context, change: BulkChange, step: BulkStep) -> BulkStep:
    try:
        _take(ctx, change, step)
    except Problem as problem:
        entry = next(iter(find_entries(ctx.table, change.tournament_id, [step.entry_id])), None)
        if not (entry and step.cash and step.cash.payment_id in entry.payment_ids):
            if not entry or isinstance(problem, NotFound):
                return step.refused(GONE)
            # The name is looked up when it is shown, so that an erased player's is not.
            return step.refused(problem.message.replace(str(entry.player.name), "This player"))
    return step.but(state=StepState.DONE)


def _take(ctx: Context, change: BulkChange, step: BulkStep) -> None:
    where = change.tournament_id, step.entry_id
    match change.action:
        case BulkAction.SET_FEE:
            _edit(ctx, *where, payment_option_id=step.option_id)
        case BulkAction.MOVE:
            moving = {"section_id", "exceed_capacity", "override_eligibility"}
            _edit(ctx, *where, **change.model_dump(include=moving))
        case BulkAction.RECORD_PAYMENT if step.cash:
            take_payment(ctx, *where, _paying(change, step.cash), step.cash.payment_id)
        case BulkAction.CHECK_IN:
            check_in(ctx, *where, CheckIn(round=change.desk_round))
        case BulkAction.WITHDRAW:
            withdraw_entry(ctx, *where)


def _edit(ctx: Context, tournament_id: str, entry_id: str, **changes: object) -> None:
    edit_entry(ctx, tournament_id, entry_id, EntryChanges.model_validate(changes), check_ids=False)


def _paying(change: BulkChange, cash: CashDue) -> TakePayment:
    return TakePayment.model_validate(
        {
            "amount": cash.amount.decimal,
            "expected_due": cash.amount.decimal,
            "expected_paid": cash.paid_before.decimal,
            "method": change.method,
            "note": change.note,
        }
    )
