from pydantic import Field

from chalicelib.core.fields import Amount, Email, Id
from chalicelib.core.models import Command
from chalicelib.players.commands import PlayerAnswers, PlayerRecord
from chalicelib.registrations.models import MOST_LINES


class NewEntry(PlayerAnswers):
    section_id: Id = Field(title="section")
    payment_option_id: Id | None = Field(None, description="Needed when several are on offer.")


class PlaceOrder(Command):
    entries: list[NewEntry] = Field(min_length=1, max_length=MOST_LINES, title="players")
    email: Email = Field(title="email address")
    expected_total: Amount | None = Field(
        None, description="The total that the payer saw. Any other is refused as price_changed."
    )


class AddPlayer(PlayerRecord):
    section_id: Id = Field(title="section")
    email: Email | None = Field(None, title="email address")
    send_confirmation: bool = True
    exceed_capacity: bool = Field(False, description="Admit them even if the section is full.")
