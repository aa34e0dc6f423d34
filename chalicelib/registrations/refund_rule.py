"""What someone who withdraws now gets back, by today's refund rule or one that they paid under."""

from collections.abc import Iterable
from datetime import datetime

from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.payments.models import Payment
from chalicelib.payments.store import find_payments
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.fees.refund_offers import refund_offers
from chalicelib.tournaments.models import Tournament


def due_by_rule(tournament: Tournament, entry: Entry, now: datetime) -> Money:
    """All but the rule's fee and their donations, less whatever has gone back already."""
    offers = refund_offers(tournament, entry.refund_promises, now)
    is_on = entry.is_active and not (entry.has_played or tournament.cancelled)
    if not (offers and is_on):
        return entry.nothing
    donations = (each.price for each in entry.add_ons if each.is_donation)
    stays = sum(donations, min(offers[0].fee, entry.net_fee))
    return max(balance_of(tournament, entry).kept - stays, entry.nothing)


def refundable_cards(ctx: Context, entry: Entry) -> list[Payment]:
    return _cards_of(entry, find_payments(ctx.table, entry.tournament_id, entry.payment_ids))


def _cards_of(entry: Entry, payments: Iterable[Payment]) -> list[Payment]:
    return [p for p in payments if entry.id in p.left and not (p.in_person or p.is_disputed)]


def refund_on_withdrawing(ctx: Context, tournament: Tournament, *entries: Entry) -> Money:
    """Only a card can be refunded with nobody there."""
    dues = [(e, due) for e in entries if (due := due_by_rule(tournament, e, ctx.now()))]
    payment_ids = {each for entry, _ in dues for each in entry.payment_ids}
    payments = {each.id: each for each in find_payments(ctx.table, tournament.id, payment_ids)}

    def on_cards(entry: Entry) -> Money:
        cards = _cards_of(entry, filter(None, map(payments.get, entry.payment_ids)))
        return sum((each.left[entry.id] for each in cards), entry.nothing)

    return Money.total((min(due, on_cards(entry)) for entry, due in dues), tournament.currency)
