from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.payments.models import ChargeOf, Payment, Refund


def _partition(tournament_id: str) -> str:
    return f"MONEY-OF#{tournament_id}"


def _payment_key(tournament_id: str, payment_id: str) -> Key:
    return Key(_partition(tournament_id), f"PAYMENT#{payment_id}")


def _refund_key(tournament_id: str, refund_id: str) -> Key:
    return Key(_partition(tournament_id), f"REFUND#{refund_id}")


def get_payment(table: Table, tournament_id: str, payment_id: str) -> Payment:
    if payment := table.get(_payment_key(tournament_id, payment_id), Payment):
        return payment
    raise NotFound("payment")


def list_payments(table: Table, tournament_id: str) -> list[Payment]:
    return list(table.query(_partition(tournament_id), Payment, prefix="PAYMENT#"))


def save_payment(payment: Payment) -> Action:
    return save(_payment_key(payment.tournament_id, payment.id), payment)


def _charge_key(payment_intent: str) -> Key:
    return Key(f"CHARGE#{payment_intent}", "CHARGE")


def point_to(payment: Payment) -> Action:
    charge = ChargeOf(tournament_id=payment.tournament_id, payment_id=payment.id)
    return Put(_charge_key(str(payment.payment_intent)), charge)


def find_charge(table: Table, payment_intent: str) -> ChargeOf | None:
    return table.get(_charge_key(payment_intent), ChargeOf)


def get_refund(table: Table, tournament_id: str, refund_id: str) -> Refund:
    if refund := table.get(_refund_key(tournament_id, refund_id), Refund):
        return refund
    raise NotFound("refund")


def save_refund(refund: Refund) -> Action:
    return save(_refund_key(refund.tournament_id, refund.id), refund)
