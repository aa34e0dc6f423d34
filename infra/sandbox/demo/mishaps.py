"""Two tournaments of the demo club that did not go to plan. Their people are invented."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.prizes.categories.edit_categories import add_category
from chalicelib.prizes.commands import NewCategory, NewPrizeList, RecordPayout
from chalicelib.prizes.lists.edit_lists import add_list
from chalicelib.prizes.payouts.record_payouts import record_payout
from chalicelib.registrations.commands import AddPlayer, PlaceOrder, TakePayment
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.directing.withdraw import delete_entry
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.orders.settle import settle
from chalicelib.rounds.by_hand import record_places
from chalicelib.rounds.commands import FinalPlaces
from chalicelib.standings.commands import Reopening
from chalicelib.standings.complete import complete, reopen
from chalicelib.tournaments.commands import NewPaymentOption, NewTournament
from chalicelib.tournaments.fees.payment_options import add_option
from chalicelib.tournaments.manage import create_tournament
from chalicelib.tournaments.views import TournamentView
from chalicelib.treasury.cancellation import cancel_tournament
from chalicelib.treasury.commands import CancelTournament
from infra.sandbox.stripe_stand_in.ledger import Ledger


def cancel_one(owner: Context, club_id: str, zone: str, stripe: Ledger) -> None:
    """It has a card to refund, and cash from a player who has been deleted."""
    event = _tournament(owner, club_id, zone, "Snowed-Out Blitz", days_ago=-10)
    place = {"section_id": event.sections[0].id}
    fee = decode(NewPaymentOption, {"description": "Entry fee", "amount": "10.00"})
    owing = {"payment_option_id": add_option(owner, event.id, fee).id, **place}
    wanted = {"email": "perpetua@example.com", "entries": [{"name": "Perpetua Aldous", **place}]}
    order = place_order(owner.acting_as(None), event.id, decode(PlaceOrder, wanted))
    stripe.pay(str(order.attempts[-1].session_id))
    settle(owner, order.id)
    payer = add_player(owner, event.id, decode(AddPlayer, {"name": "Lucan Treadwell", **owing}))
    take_payment(owner, event.id, payer.id, decode(TakePayment, {"amount": "10.00"}))
    delete_entry(owner, event.id, payer.id)
    notice = {"name": event.name, "message": "The library is closed for snow."}
    cancel_tournament(owner, event.id, decode(CancelTournament, notice))


def correct_one(owner: Context, club_id: str, zone: str) -> None:
    """Its first prize was paid before the places turned out to be the wrong way round."""
    event = _tournament(owner, club_id, zone, "Corrected Match", days_ago=14)
    section_id, names = event.sections[0].id, ["Isolde Varnham", "Kwabena Lindgren"]
    entries = [
        add_player(owner, event.id, decode(AddPlayer, {"name": name, "section_id": section_id}))
        for name in names
    ]
    add_list(owner, event.id, decode(NewPrizeList, {"amounts": ["40", "20"]}))
    juniors = {"name": "Grade 6 and below", "criteria": {"max_grade": "6"}}
    add_category(owner, event.id, decode(NewCategory, juniors))

    def finish(first: str, second: str) -> None:
        places = [
            {"player": first, "place": 1, "points": "2.5"},
            {"player": second, "place": 2, "points": "1.5"},
        ]
        record_places(owner, event.id, section_id, decode(FinalPlaces, {"players": places}))
        complete(owner, event.id)

    finish(*names)
    record_payout(owner, event.id, entries[0].id, decode(RecordPayout, {"paid_by": "check"}))
    reopen(owner, event.id, decode(Reopening, {"reason": "Game 4 was written down backward"}))
    finish(*reversed(names))


def _tournament(
    owner: Context, club_id: str, zone: str, name: str, *, days_ago: int
) -> TournamentView:
    day = owner.now().astimezone(ZoneInfo(zone)).date() - timedelta(days=days_ago)
    details = {"name": name, "starts_on": day, "sections": [{"name": "Open"}]}
    return create_tournament(owner, club_id, decode(NewTournament, details))
