from datetime import datetime
from enum import StrEnum
from typing import ClassVar

from chalicelib.core.models import Actor, Record, Value
from chalicelib.core.money import Money
from chalicelib.outbox.models import Job
from chalicelib.payments.models import InPerson


class BulkAction(StrEnum):
    SET_FEE = "set_fee"
    RECORD_PAYMENT = "record_payment"
    MOVE = "move"
    CHECK_IN = "check_in"
    WITHDRAW = "withdraw"
    EMAIL = "email"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class StepState(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    NOT_NEEDED = "not_needed"
    REFUSED = "refused"


class CashDue(Value):
    """One entry's payment, fixed beforehand so that a second run can neither repeat nor miss it."""

    payment_id: str
    amount: Money
    paid_before: Money


class BulkStep(Value):
    """What is to be done to one entry, and what came of it."""

    entry_id: str
    state: StepState = StepState.WAITING
    option_id: str | None = None
    cash: CashDue | None = None
    reason: str | None = None

    def refused(self, reason: str) -> "BulkStep":
        return self.but(state=StepState.REFUSED, reason=reason)


class BulkPart(Record):
    """As many steps as one job takes."""

    number: int
    steps: list[BulkStep]


class BulkChange(Record):
    id: str
    tournament_id: str
    action: BulkAction
    director: Actor
    started_at: datetime

    section_id: str | None = None
    exceed_capacity: bool = False
    override_eligibility: bool = False
    method: InPerson = InPerson.CASH
    note: str | None = None
    desk_round: int

    plan_id: str  # of its parts, so that a request which lost a race has overwritten none
    parts: int
    parts_done: int = 0

    @property
    def is_finished(self) -> bool:
        return self.parts_done == self.parts


class CarryOutBulkChange(Job):
    kind: ClassVar[str] = "carry_out_bulk_change"

    tournament_id: str
    change_id: str
