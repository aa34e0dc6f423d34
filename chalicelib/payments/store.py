from collections.abc import Iterable, Iterator
from datetime import datetime

from chalicelib.core.errors import NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action, Delete, Due, Key, Put, remove, save
from chalicelib.gateways.table import PAGE_SIZE, Table
from chalicelib.payments.models import Books, ChargeOf, Payment, PaymentAt

_PREFIX = "PAYMENT#"
_AWAITING = "payments"
_OF_TEST_MODE = "test-payments"


def _partition(tournament_id: str) -> str:
    return f"MONEY-OF#{tournament_id}"


def _key(tournament_id: str, payment_id: str) -> Key:
    return Key(_partition(tournament_id), _PREFIX + payment_id)


def _club_partition(club_id: str | None) -> str:
    return f"CLUB-MONEY-OF#{club_id}"


def _key_in(books: Books, payment_id: str) -> Key:
    if books.tournament_id:
        return _key(books.tournament_id, payment_id)
    return Key(_club_partition(books.club_id), _PREFIX + payment_id)


def _charge_key(payment_intent: str) -> Key:
    return Key(f"CHARGE#{payment_intent}", "CHARGE")


def get_payment(table: Table, tournament_id: str, payment_id: str) -> Payment:
    return payment_at(table, PaymentAt(tournament_id=tournament_id, payment_id=payment_id))


def payment_at(table: Table, place: PaymentAt) -> Payment:
    if payment := table.get(_key_in(place, place.payment_id), Payment):
        return payment
    raise NotFound("payment")


def payments_at(table: Table, places: Iterable[PaymentAt]) -> list[Payment]:
    return table.get_many((_key_in(each, each.payment_id) for each in places), Payment)


def list_club_payments(table: Table, club_id: str) -> list[Payment]:
    """Those that belong to no tournament."""
    return list(table.query(_club_partition(club_id), Payment, prefix=_PREFIX))


def find_payments(table: Table, tournament_id: str, payment_ids: Iterable[str]) -> list[Payment]:
    return table.get_many((_key(tournament_id, each) for each in payment_ids), Payment)


def list_payments(table: Table, tournament_id: str) -> list[Payment]:
    return list(table.query(_partition(tournament_id), Payment, prefix=_PREFIX))


def page_of_payments(
    table: Table, tournament_id: str, cursor: str | None, size: int = PAGE_SIZE
) -> Slice[Payment]:
    return table.page(_partition(tournament_id), Payment, prefix=_PREFIX, cursor=cursor, size=size)


def list_in_person(table: Table, tournament_id: str) -> Iterator[Payment]:
    """Our own ids begin with a digit, so cash and checks are stored ahead of every card."""
    cursor = None
    while True:
        page = page_of_payments(table, tournament_id, cursor)
        yield from (payment for payment in page.items if payment.in_person)
        if not (cursor := page.next) or not all(payment.in_person for payment in page.items):
            return


def has_payments(table: Table, tournament_id: str) -> bool:
    return bool(page_of_payments(table, tournament_id, None, size=1).items)


def save_payment(payment: Payment) -> Action:
    due = Due(_AWAITING, payment.paid_at) if payment.awaits_stripe else None
    return save(_key_in(payment, payment.id), payment, due=due)


def remove_payment(payment: Payment) -> Action:
    return remove(_key_in(payment, payment.id), payment)


def awaiting_stripe(table: Table, now: datetime) -> list[Payment]:
    return table.get_many(table.due(_AWAITING, now), Payment)


def point_to(payment: Payment) -> Action:
    charge = ChargeOf.about(payment)
    due = Due(_OF_TEST_MODE, payment.paid_at) if payment.is_test else None
    return Put(_charge_key(str(payment.payment_intent)), charge, due=due)


def remove_pointer(payment: Payment) -> Action:
    return Delete(_charge_key(str(payment.payment_intent)))


def list_test_payments(table: Table, now: datetime) -> list[Payment]:
    return _pointed_to(table, table.due(_OF_TEST_MODE, now))


def find_by_intents(table: Table, payment_intents: Iterable[str]) -> list[Payment]:
    """A club's other sales have no payment here."""
    return _pointed_to(table, map(_charge_key, payment_intents))


def _pointed_to(table: Table, charge_keys: Iterable[Key]) -> list[Payment]:
    return payments_at(table, table.get_many(charge_keys, ChargeOf))
