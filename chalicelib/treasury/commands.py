from pydantic import Field

from chalicelib.core.fields import Amount, Line, LongLine, Note
from chalicelib.core.models import Command
from chalicelib.payments.models import InPerson


class NewRefund(Command):
    payment_id: Line | None = Field(None, description="Needed when several have something left.")
    amount: Amount | None = Field(None, description="Null is all that is left of the entry's part.")
    reason: LongLine | None = Field(None, description="The payer sees it.")
    refunds_seen: int | None = Field(
        None,
        ge=0,
        description="How many refunds the payment had when you read it. With it, a request that "
        "is repeated, or that someone else got in ahead of, refunds nothing more.",
    )


class NewRepayment(Command):
    method: InPerson = InPerson.CASH
    note: LongLine | None = Field(None, description="Such as the check's number.")
    expected_amount: Amount | None = Field(
        None, description="The payment's refund_failed as you read it. Any other is refused."
    )


class CancelTournament(Command):
    name: Line = Field(title="tournament’s name", description="The tournament's, to confirm.")
    message: Note | None = Field(None, description="For the email to everyone who has entered.")
