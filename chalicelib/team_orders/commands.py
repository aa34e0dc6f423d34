from pydantic import Field

from chalicelib.core.fields import Amount, Email, Id, Line, Note
from chalicelib.core.models import Changes, Command, Query
from chalicelib.payments.models import InPerson
from chalicelib.players.commands import PlayerAnswers
from chalicelib.registrations.commands import NotAMember, Paying, Requests, Rounds
from chalicelib.team_orders.models import MOST_PLAYERS, PayBy


class TeamPlayer(PlayerAnswers, NotAMember, Requests):
    section_id: Id | None = Field(
        None, title="section", description="Null is the one that their grade suggests."
    )
    payment_option_id: Id | None = Field(None, description="Needed when several are on offer.")
    rounds: Rounds = Field([], description="If entry is by the round. Empty is all that are left.")


class AddToTeam(Paying):
    entries: list[TeamPlayer] = Field(min_length=1, max_length=MOST_PLAYERS, title="players")


class Billing(Command):
    coach: Line | None = Field(None, title="coach's name")
    bill_to: Note | None = Field(None, title="billing address")
    po_number: Line | None = Field(None, title="PO number")


class BillingChanges(Billing, Changes):
    pass


class PlaceTeamOrder(AddToTeam, Billing):
    email: Email = Field(title="email address")
    team: Line = Field(title="school or team")
    pay_by: PayBy = Field(PayBy.INVOICE, title="way to pay")


class TeamPayment(Command):
    amount: Amount
    method: InPerson = InPerson.CHECK
    check_number: Line | None = Field(None, description="One that is on record is refused.")
    allow_more: bool = Field(False, description="True accepts more than is left to pay.")
    expected_balance: Amount | None = Field(
        None, description="The balance that you saw. Any other refuses the payment."
    )


class AskForLists(Command):
    email: Email = Field(title="email address")


class EarlierList(Query):
    start_from: Id | None = None
    token: Line | None = None
