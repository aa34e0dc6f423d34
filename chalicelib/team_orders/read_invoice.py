"""Who may read a team's invoice, and what is brought up to date first."""

from contextlib import suppress

from chalicelib.core.errors import Busy, NotFound
from chalicelib.gateways.context import Context
from chalicelib.history.money import OfMoney
from chalicelib.payments.models import Payment
from chalicelib.payments.store import find_payments
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.settle import settle
from chalicelib.registrations.store import find_entries, find_orders
from chalicelib.team_orders import store
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.models import TeamOrder
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.spread_payment import SpreadPayment, spread_payment


def team_token(ctx: Context, team_order_id: str) -> str:
    return ctx.sign("team-order", team_order_id)


def team_path(ctx: Context, team_order_id: str, page: str = "") -> str:
    return f"/team-orders/{team_order_id}{page}?token={team_token(ctx, team_order_id)}"


def coached(ctx: Context, team_order_id: str, token: str | None) -> Invoice:
    if not ctx.is_signed(token, "team-order", team_order_id):
        raise NotFound("team order")
    return current_invoice(ctx, team_order_id)


def for_director(ctx: Context, team_order_id: str) -> Invoice:
    team = store.get_team_order(ctx.table, team_order_id)
    return up_to_date(ctx, directed(ctx, team.tournament_id), team)


def list_invoices(ctx: Context, tournament_id: str) -> list[Invoice]:
    tournament = directed(ctx, tournament_id)
    teams = sorted(store.list_team_orders(ctx.table, tournament.id), key=lambda t: t.number or 0)
    return [as_stored(ctx, tournament, team) for team in teams]


def on_invoices(ctx: Context, tournament: Tournament) -> set[str]:
    """The entries that a school pays for, so that no desk asks the child. It authorizes nobody."""
    teams = store.list_team_orders(ctx.table, tournament.id) if tournament.team_orders else []
    return {entry_id for team in teams for entry_id in team.entry_ids}


def current_invoice(ctx: Context, team_order_id: str) -> Invoice:
    """It authorises nobody."""
    team = store.get_team_order(ctx.table, team_order_id)
    return up_to_date(ctx, get_tournament(ctx.table, team.tournament_id), team)


def as_stored(ctx: Context, tournament: Tournament, team: TeamOrder) -> Invoice:
    entries = find_entries(ctx.table, tournament.id, team.entry_ids)
    entries.sort(key=lambda entry: entry.player.name.sort_key)
    holds = find_orders(ctx.table, (entry.held_by for entry in entries if entry.held_by))
    payment_ids = [each for entry in entries for each in entry.payment_ids]
    payment_ids += [check.payment_id for check in team.checks]
    payments = sorted(find_payments(ctx.table, tournament.id, payment_ids), key=lambda p: p.paid_at)
    return Invoice(tournament, team, entries, holds, payments, ctx.now())


def up_to_date(ctx: Context, tournament: Tournament, team: TeamOrder) -> Invoice:
    """The payer often comes back before the webhook does, and a job may have yet to run."""
    invoice, is_behind = as_stored(ctx, tournament, team), False
    for hold in invoice.holds:
        with suppress(Busy):
            order = settle(ctx, hold.id)
            is_behind |= order != hold or not order.is_held
    for payment in invoice.payments:
        if lacking := _not_yet_credited(payment, invoice.entries):
            news = {
                each: OfMoney.PAID(amount=payment.shares[each], method=payment.method)
                for each in lacking
            }
            job = SpreadPayment(
                tournament_id=tournament.id, payment_id=payment.id, entry_ids=lacking, news=news
            )
            spread_payment(ctx.acting_as(None), job)
            is_behind = True
    return as_stored(ctx, tournament, team) if is_behind else invoice


def _not_yet_credited(payment: Payment, entries: list[Entry]) -> list[str]:
    paid_for = (each for each in entries if payment.in_person and payment.shares.get(each.id))
    return [entry.id for entry in paid_for if payment.id not in entry.payment_ids]
