from typing import Annotated

from pydantic import BeforeValidator, Field

from chalicelib.core.fields import Amount, Email, Id, Line, LongLine, Note
from chalicelib.core.models import Changes, Command
from chalicelib.payments.models import InPerson
from chalicelib.players.commands import (
    AskedDetails,
    FideId,
    Identity,
    Name,
    NwsrsId,
    PlayerAnswers,
    PlayerRecord,
    UscfId,
)
from chalicelib.players.models import Title
from chalicelib.registrations.models import MOST_LINES, ByeKind, MissedRounds
from chalicelib.tournaments.commands import RatingBodies
from chalicelib.tournaments.fees.terms import MOST_ADD_ONS, MOST_EACH
from chalicelib.tournaments.models import MOST_CUSTOM_FIELDS, MOST_ROUNDS


def _as_text(answer: object) -> object:
    """Scripts answer a checkbox with true, and a number with a number."""
    return answer if answer is None or isinstance(answer, dict | list) else str(answer)


def _ticked(rounds: object) -> object:
    """A form has a box for each round, named r1, r2 and so on."""
    return (
        [name[1:] for name, box in rounds.items() if box == "true"]
        if isinstance(rounds, dict)
        else rounds
    )


def _picked(byes: object) -> object:
    if not isinstance(byes, dict):
        return byes
    return [{"round": name[1:], "kind": kind} for name, kind in byes.items() if kind]


Round = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
Rounds = Annotated[list[Round], Field(max_length=MOST_ROUNDS), BeforeValidator(_ticked)]
Answer = Annotated[str | None, BeforeValidator(_as_text)]


class WantedBye(Command):
    round: Round
    kind: ByeKind = ByeKind.HALF


WantedByes = Annotated[list[WantedBye], Field(max_length=MOST_ROUNDS), BeforeValidator(_picked)]


class Requests(Command):
    answers: dict[Id, Answer] = Field(
        {}, max_length=MOST_CUSTOM_FIELDS, description="To custom fields, by their id."
    )
    byes: WantedByes = []


class NotAMember(Command):
    not_a_member_yet: RatingBodies | None = Field(
        None,
        title="federations",
        description="Given, even empty, it requires the id of every other federation that rates "
        "the section. Left out, no id is required.",
    )


class Choices(Command):
    """All that decides an entry's price."""

    section_id: Id = Field(title="section")
    payment_option_id: Id | None = Field(
        None,
        description="Needed when several are on offer. Where some are only for some players, null "
        "is the lowest that this one qualifies for.",
    )
    rounds: Rounds = Field([], description="If entry is by the round.")


class WantedAddOn(Command):
    """With none of these, it is not wanted."""

    quantity: int | None = Field(None, ge=0, le=MOST_EACH, description="Null is 1, with a choice.")
    choice: Line | None = None
    amount: Amount | None = Field(None, description="Of a donation.")


class Basket(Choices):
    add_ons: dict[Id, WantedAddOn] = Field({}, max_length=MOST_ADD_ONS, description="By their id.")


class Paying(Command):
    expected_total: Amount | None = Field(
        None, description="The total that the payer saw. Any other is refused as price_changed."
    )


class NewEntry(PlayerAnswers, NotAMember, Requests, Basket):
    profile_id: Id | None = Field(None, description="One of yours. It fills in what is left out.")


class Joining(Command):
    membership_plan_id: Id | None = Field(
        None,
        title="membership plan",
        description="They also join the club or renew, and enter as a member. Players who name "
        "the same family plan share it.",
    )


class TitleClaim(Command):
    claimed_title: Title | None = Field(
        None,
        title="title",
        description="With no FIDE or US Chess id, it opens a fee for that title, and the entry "
        "gets a fee_doubt. It is not kept.",
    )


class GuestEntry(NewEntry, Joining, TitleClaim):
    pass


class PlaceOrder(Paying):
    entries: list[GuestEntry] = Field(min_length=1, max_length=MOST_LINES, title="players")
    email: Email = Field(title="email address")
    promo_code: Line | None = None
    waitlist: bool = Field(
        False, description="Whoever finds their section full joins its waitlist."
    )


class PricedEntry(Identity, Basket, Joining, TitleClaim):
    """Who the player is matters only where a fee is for some players."""

    name: Name | None = Field(None, title="player's name")  # type: ignore[assignment]
    profile_id: Id | None = None


class AskPrice(Command):
    entries: list[PricedEntry] = Field(min_length=1, max_length=MOST_LINES, title="players")
    promo_code: Line | None = None


class MyChanges(AskedDetails, NotAMember, Requests, Paying, Changes):
    name: Name = Field(title="player's name", description="With the ids, until their first game.")
    uscf_id: UscfId | None = Field(None, title="US Chess ID")
    fide_id: FideId | None = Field(None, title="FIDE ID")
    nwsrs_id: NwsrsId | None = Field(None, title="NWSRS ID")
    notes: Note | None = None
    section_id: Id | None = Field(None, description="A dearer one asks for the difference first.")
    payment_option_id: Id | None = Field(None, description="Of the new section, if it has several.")


class OwnEntry(Command):
    tournament_id: Id
    token: Line = Field(description="The entry's.")


class AddRounds(Paying):
    rounds: Rounds
    payment_option_id: Id | None = Field(None, description="Needed when several are on offer.")


class BuyReEntry(Paying):
    section_id: Id | None = Field(None, description="Null is the same section.")
    payment_option_id: Id | None = Field(None, description="Null is the lowest that is theirs.")


class Overrides(Command):
    exceed_capacity: bool = Field(False, description="Admit them even if the section is full.")
    override_eligibility: bool = Field(False, description="Even if the section is not for them.")


class EntryRecord(PlayerRecord, Requests, Choices, Overrides):
    email: Email | None = Field(None, title="email address")
    payment_option_id: Id | None = Field(None, description="Sets what they owe.")


class AddPlayer(EntryRecord):
    profile_id: Id | None = Field(None, description="A member's. It fills in what is left out.")
    player_id: Id | None = Field(
        None, description="The club's player whom this is. What is known of them fills in."
    )
    other_than: list[Id] = Field(
        [], max_length=20, description="Players of the club who are like this one, and are others."
    )
    usual_fee: bool = Field(
        False, description="With no payment_option_id, they owe their section's fee at the door."
    )
    send_confirmation: bool = True
    checked_in: bool = False


class EntryChanges(EntryRecord, Changes):
    pass


class ReEnter(Overrides):
    section_id: Id | None = Field(None, description="Null is the same section.")
    payment_option_id: Id | None = Field(None, description="Sets what they owe.")
    missed_rounds: MissedRounds = Field(
        MissedRounds.NOTHING, description="What they score for the rounds so far."
    )


class AcceptFee(Command):
    payment_option_id: Id | None = Field(None, description="The one that you saw on the entry.")


class TakePayment(Command):
    amount: Amount
    method: InPerson = InPerson.CASH
    note: LongLine | None = None
    allow_more: bool = Field(True, description="False refuses more than their fee leaves to pay.")
    version: int | None = Field(None, description="The entry's. A newer one refuses the payment.")
    expected_paid: Amount | None = Field(
        None, description="The amount_paid that you saw. Unlike version, only money disturbs it."
    )
    expected_due: Amount | None = Field(None, description="What you saw was left to pay.")


class CheckIn(Command):
    here: bool = True
    round: int | None = Field(None, description="Refused if check-in is now for another round.")


class SetDesk(Command):
    closed: bool


class ChangeTeams(Command):
    names: list[Line] = Field(min_length=1, max_length=90, title="teams")
    to: Line | None = Field(None, title="new name", description="Null clears them.")
