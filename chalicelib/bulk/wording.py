"""What a plan would bring about, for the director to agree to. No I/O."""

from collections import Counter
from collections.abc import Iterator

from chalicelib.bulk.commands import NO_FEE
from chalicelib.bulk.models import BulkAction, StepState
from chalicelib.bulk.planning import BulkPlan
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.core.words import counted
from chalicelib.registrations.refund_rule import due_by_rule

_ALREADY = {
    BulkAction.SET_FEE: "on that fee already",
    BulkAction.RECORD_PAYMENT: "with nothing to pay",
    BulkAction.MOVE: "in that section already",
    BulkAction.CHECK_IN: "checked in already",
    BulkAction.WITHDRAW: "withdrawn already",
}


def say_not_needed(action: BulkAction, count: int) -> str | None:
    return f"Nothing changes for {counted(count, 'player')} {_ALREADY[action]}." if count else None


def say_action(plan: BulkPlan) -> str:
    """As a button says it."""
    players, command = counted(len(plan.affected), "player"), plan.command
    section = find(plan.tournament.sections, command.section_id)
    return {
        BulkAction.SET_FEE: f"Set the fee for {players}",
        BulkAction.RECORD_PAYMENT: f"Record {plan.total} by {command.method} for {players}",
        BulkAction.MOVE: f"Move {players} to {section and section.name}",
        BulkAction.CHECK_IN: f"Check in {players} for round {plan.desk.round}",
        BulkAction.WITHDRAW: f"Withdraw {players}",
        BulkAction.EMAIL: f"Email {players}",
    }[command.action]


def say_effects(plan: BulkPlan) -> list[str]:
    reasons = Counter(step.reason for step in plan.steps if step.reason)
    not_needed = sum(step.state is StepState.NOT_NEEDED for step in plan.steps)
    sentences = [
        *([f"{say_action(plan)}.", *_details(plan)] if plan.affected else []),
        say_not_needed(plan.command.action, not_needed),
        *(f"It leaves out {counted(n, 'player')}: {reason}" for reason, n in reasons.items()),
    ]
    return [each for each in sentences if each]


def _details(plan: BulkPlan) -> Iterator[str]:
    match plan.command.action:
        case BulkAction.SET_FEE:
            yield from _of_fees(plan)
        case BulkAction.RECORD_PAYMENT:
            yield "Each is recorded as paying all that they owe."
        case BulkAction.MOVE:
            yield "Their fees stay as they are."
        case BulkAction.WITHDRAW:
            yield "Their seats are freed, and those with an address are told."
            yield from _of_refunds(plan)
        case BulkAction.EMAIL:
            addresses = len({entry.email for entry in plan.affected})
            yield f"It goes to {counted(addresses, 'address', 'addresses')}."


def _of_refunds(plan: BulkPlan) -> Iterator[str]:
    due = (due_by_rule(plan.tournament, entry, plan.now) for entry in plan.affected)
    by_hand = Money.total(due, plan.tournament.currency) - plan.to_cards
    if plan.to_cards:
        yield f"Your refund rule gives {plan.to_cards} back to their cards."
    else:
        yield "Nothing is refunded."
    if by_hand:
        yield f"The rule leaves {by_hand} for you to refund, since it cannot go back to a card."


def _of_fees(plan: BulkPlan) -> Iterator[str]:
    given = Counter(step.option_id for step in plan.steps if step.state is StepState.WAITING)
    for option in plan.tournament.payment_options:
        if count := given[option.id]:
            yield f"{option.description}, {option.price}: {counted(count, 'player')}."
    if plan.command.fee == NO_FEE:
        yield "They will have no entry fee."
    if paid := sum(bool(entry.amount_paid) for entry in plan.affected):
        yield f"{paid} of them paid before. That counts toward the new fee, and is not refunded."
