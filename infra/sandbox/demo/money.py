"""A promo code, cash, a refund, a fee owed and schools' invoices, for the demo's Money tab."""

from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.promos.commands import NewPromoCode
from chalicelib.promos.manage import add_code
from chalicelib.registrations.commands import AddPlayer, PlaceOrder, TakePayment
from chalicelib.registrations.directing.add_player import add_player
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.orders.place_order import place_order
from chalicelib.registrations.orders.settle import settle
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.commands import NewRefund
from chalicelib.treasury.refunds import refund_entry
from infra.sandbox.demo.schools import enter_schools
from infra.sandbox.stripe_stand_in.ledger import Ledger


def take_some_money(owner: Context, tournament_id: str, stripe: Ledger) -> None:
    tournament = get_tournament(owner.table, tournament_id)
    place = {"section_id": tournament.sections[1].id}
    code = {"code": "FAMILY", "percent_off": "20", "limit": 10, "note": "For siblings"}
    add_code(owner, tournament_id, decode(NewPromoCode, code))
    siblings = [{"name": f"{given} Halloran-Oyelaran", **place} for given in ("Ansel", "Marit")]
    wanted = {"email": "halloran@example.com", "promo_code": "FAMILY", "entries": siblings}
    order = place_order(owner.acting_as(None), tournament_id, decode(PlaceOrder, wanted))
    stripe.pay(str(order.attempts[-1].session_id))
    settle(owner, order.id)
    refund = {"amount": "5.00", "reason": "Missing the last round"}
    refund_entry(owner, tournament_id, order.lines[0].entry_id, decode(NewRefund, refund))

    owing = {"payment_option_id": tournament.payment_options[0].id, **place}
    add_player(owner, tournament_id, decode(AddPlayer, {"name": "Corwin Asplund", **owing}))
    payer = add_player(owner, tournament_id, decode(AddPlayer, {"name": "Ines Darrowby", **owing}))
    cash = decode(TakePayment, {"amount": "25.00", "note": "At club night"})
    take_payment(owner, tournament_id, payer.id, cash)

    enter_schools(owner, tournament.club_id, tournament.timezone)
