"""A director's yes or no to a list that has not been paid for."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.history.teams import OfTeam
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Awaited
from chalicelib.registrations.orders.long_orders import finish_ending
from chalicelib.registrations.orders.order_endings import completing, fulfilling
from chalicelib.registrations.orders.settle import cancel_hold, stop_payment
from chalicelib.registrations.store import get_order
from chalicelib.team_orders import store
from chalicelib.team_orders.read_invoice import for_director
from chalicelib.tournaments.admission import Cancelled


@rereading
def approve(ctx: Context, team_order_id: str) -> None:
    """Registers whoever is waiting. From then on the coach adds players with no limit or wait."""
    invoice = for_director(ctx, team_order_id)
    if invoice.tournament.cancelled:
        raise Cancelled
    if not invoice.team.approved:
        ctx.table.commit(store.save_team_order(invoice.team.revised(approved=True)))
    for order in invoice.holds:
        if order.team_order_id and order.is_for_new_entries:
            register_unpaid(ctx, order.id)


@rereading
def register_unpaid(ctx: Context, order_id: str) -> None:
    order = stop_payment(ctx, get_order(ctx.table, order_id))
    if order.is_held and order.awaits is not Awaited.ENTRIES:
        registering = completing(ctx, order.but(awaits=None), fulfilling(ctx, order))
        ctx.table.commit(*registering, note(ctx, order, OfTeam.APPROVED()))
    finish_ending(ctx, get_order(ctx.table, order_id))


def decline(ctx: Context, team_order_id: str) -> None:
    """Frees the seats of whoever is waiting for approval. Those who are registered stay."""
    for order in for_director(ctx, team_order_id).unapproved:
        cancel_hold(ctx, order.id)
