"""What an action would do to each ticked entry, as it stands. No I/O."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from chalicelib.bulk.commands import NO_FEE, USUAL_FEE, ChangeInBulk
from chalicelib.bulk.models import BulkAction, BulkStep, CashDue, StepState
from chalicelib.core.errors import FieldError, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.models import CheckInDesk, Entry, EntryStatus
from chalicelib.tournaments.admission import Cancelled
from chalicelib.tournaments.fees.pricing import fee_at_the_door
from chalicelib.tournaments.models import Tournament

GONE = "This entry is no longer on the list."
_BECAUSE_OF_STATUS = {
    EntryStatus.PENDING_PAYMENT: "Their checkout is under way.",
    EntryStatus.WAITLISTED: "They are on the waitlist.",
    EntryStatus.WITHDRAWN: "They have withdrawn.",
    EntryStatus.NO_SHOW: "They are a no-show.",
}
_STILL_IN = {EntryStatus.REGISTERED, EntryStatus.NO_SHOW, EntryStatus.WAITLISTED}
_IS_FOR = {
    BulkAction.SET_FEE: _STILL_IN,
    BulkAction.RECORD_PAYMENT: {EntryStatus.REGISTERED},
    BulkAction.MOVE: _STILL_IN,
    BulkAction.CHECK_IN: {EntryStatus.REGISTERED, EntryStatus.NO_SHOW},
    BulkAction.WITHDRAW: set(EntryStatus),
    BulkAction.EMAIL: _STILL_IN,
}
_NEEDS = {
    BulkAction.SET_FEE: {"fee": "Choose the fee."},
    BulkAction.MOVE: {"section_id": "Choose the section."},
    BulkAction.EMAIL: {"subject": "Enter the subject.", "message": "Enter the message."},
}


def check_request(tournament: Tournament, command: ChangeInBulk) -> None:
    needed = _NEEDS.get(command.action, {}).items()
    if missing := [FieldError(n, "required", ask) for n, ask in needed if not getattr(command, n)]:
        raise Invalid.fields(missing)
    if command.section_id:
        tournament.section(command.section_id, field="section_id")
    if command.fee not in (None, NO_FEE, USUAL_FEE, *(o.id for o in tournament.payment_options)):
        raise Invalid.at("fee", "unknown_option", "Choose one of the entry fees.")
    if tournament.cancelled and command.action is BulkAction.RECORD_PAYMENT:
        raise Cancelled


@dataclass(frozen=True)
class BulkPlan:
    tournament: Tournament
    command: ChangeInBulk
    entries: Mapping[str, Entry | None]  # by id; None for one that has left the list
    desk: CheckInDesk
    stopped_addresses: Collection[str | None]
    now: datetime
    to_cards: Money  # what withdrawing them would refund by itself

    @cached_property
    def steps(self) -> list[BulkStep]:
        return [self._step(BulkStep(entry_id=each), self.entries[each]) for each in self.entries]

    @property
    def affected(self) -> list[Entry]:
        waiting = (step for step in self.steps if step.state is StepState.WAITING)
        return [entry for step in waiting if (entry := self.entries[step.entry_id])]

    @property
    def total(self) -> Money:
        """Of the payments that would be recorded."""
        amounts = (step.cash.amount for step in self.steps if step.cash)
        return Money.total(amounts, self.tournament.currency)

    def _step(self, step: BulkStep, entry: Entry | None) -> BulkStep:
        if not entry:
            return step.refused(GONE)
        if entry.status not in _IS_FOR[self.command.action]:
            return step.refused(_BECAUSE_OF_STATUS[entry.status])
        deciders: dict[BulkAction, Callable[[BulkStep, Entry], BulkStep]] = {
            BulkAction.SET_FEE: self._fee,
            BulkAction.RECORD_PAYMENT: self._payment,
            BulkAction.MOVE: self._move,
            BulkAction.CHECK_IN: self._check_in,
            BulkAction.WITHDRAW: self._withdrawal,
            BulkAction.EMAIL: self._letter,
        }
        return deciders[self.command.action](step, entry)

    def _fee(self, step: BulkStep, entry: Entry) -> BulkStep:
        if self.command.fee == USUAL_FEE:
            option = fee_at_the_door(self.tournament, entry.section_id, self.now)
            if not option:
                return step.refused("Their section has no fee.")
        else:
            option = find(self.tournament.payment_options, self.command.fee)
        if option and option.section_id not in (None, entry.section_id):
            return step.refused("That fee is for another section.")
        step = step.but(option_id=option.id if option else None)
        return _if(step.option_id != entry.payment_option_id, step)

    def _payment(self, step: BulkStep, entry: Entry) -> BulkStep:
        if entry.held_by:
            return step.refused(_BECAUSE_OF_STATUS[EntryStatus.PENDING_PAYMENT])
        if not (owed := balance_of(self.tournament, entry).owed):
            return _if(False, step)
        cash = CashDue(payment_id=new_id(), amount=owed, paid_before=entry.amount_paid)
        return step.but(cash=cash)

    def _move(self, step: BulkStep, entry: Entry) -> BulkStep:
        return _if(entry.section_id != self.command.section_id, step)

    def _check_in(self, step: BulkStep, entry: Entry) -> BulkStep:
        return _if(not entry.checked_in_at or self.desk.is_missing(entry, self.desk.round), step)

    def _withdrawal(self, step: BulkStep, entry: Entry) -> BulkStep:
        return _if(entry.is_active, step)

    def _letter(self, step: BulkStep, entry: Entry) -> BulkStep:
        if not entry.email:
            return step.refused("They have no email address.")
        if entry.email in self.stopped_addresses:
            return step.refused("Mail to their address bounced, or was reported as spam.")
        return step


def _if(is_needed: bool, step: BulkStep) -> BulkStep:
    return step if is_needed else step.but(state=StepState.NOT_NEEDED)
