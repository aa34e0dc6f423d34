from typing import Annotated
from urllib.parse import parse_qsl

from pydantic import BeforeValidator, Field

from chalicelib.bulk.models import BulkAction
from chalicelib.core.fields import Amount, Id, Line, LongLine, Prose, ticked_names
from chalicelib.core.models import Query
from chalicelib.payments.models import InPerson
from chalicelib.registrations.commands import Overrides
from chalicelib.registrations.directing.search import EntryFilter
from chalicelib.tournaments.models import MOST_ENTRIES

NO_FEE, USUAL_FEE = "none", "usual"


def _from_its_address(wanted: object) -> object:
    """A form's one box holds the whole filter, as it is written after the ?."""
    return dict(parse_qsl(wanted)) if isinstance(wanted, str) else wanted


class StrictFilter(EntryFilter):
    # A misspelt name must not widen the choice to everyone.
    model_config = Query.model_config | {"extra": "forbid"}


class Ticked(Query):
    action: BulkAction
    entry_ids: Annotated[
        list[Id], Field(max_length=MOST_ENTRIES), BeforeValidator(ticked_names)
    ] = []
    matching: Annotated[StrictFilter | None, BeforeValidator(_from_its_address)] = Field(
        None, description="Those who fit, as well as entry_ids. {} is everyone."
    )


class ChangeInBulk(Ticked, Overrides):
    model_config = Overrides.model_config

    fee: Id | None = Field(
        None,
        description=f"For set_fee: a payment option's id, {NO_FEE}, or {USUAL_FEE} for the fee "
        "that each one's section asks at the door.",
    )
    method: InPerson = Field(InPerson.CASH, description="For record_payment, of all that is owed.")
    note: LongLine | None = None
    expected_total: Amount | None = Field(
        None, description="For record_payment. Any other total is refused as price_changed."
    )
    section_id: Id | None = Field(None, description="For move.")
    subject: Line | None = Field(None, description="For email.")
    message: Prose | None = None
    key: Id | None = Field(None, description="The same request with this key is not done again.")
