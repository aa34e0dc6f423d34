"""An unpaid invoice is chased shortly before it is due, and once more after."""

from datetime import timedelta

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.team_orders import store
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.models import InvoiceNews, TellCoach
from chalicelib.team_orders.read_invoice import as_stored, for_director
from chalicelib.tournaments.store import get_tournament


def remind_coaches(ctx: Context) -> None:
    """Daily. The day that an invoice is due follows the tournament's, so each is looked at."""
    for team_order_id in store.awaiting_reminders(ctx.table, ctx.now() - timedelta(days=1)):
        _remind_if_due(ctx, team_order_id)


@rereading
def _remind_if_due(ctx: Context, team_order_id: str) -> None:
    if not (team := store.find_team_order(ctx.table, team_order_id)):
        return
    invoice = as_stored(ctx, get_tournament(ctx.table, team.tournament_id), team)
    past = sum(invoice.due_on + offset <= invoice.today for offset in store.REMINDERS)
    if past > team.reminders:
        reminding = [_reminding(ctx, invoice)] if invoice.owing else []
        ctx.table.commit(store.save_team_order(team.revised(reminders=past)), *reminding)


def remind_now(ctx: Context, team_order_id: str) -> None:
    invoice = for_director(ctx, team_order_id)
    if not invoice.owing:
        raise Conflict("nothing_to_pay", "This team owes nothing.")
    ctx.table.commit(_reminding(ctx, invoice))


def _reminding(ctx: Context, invoice: Invoice) -> Action:
    """At most one a day reaches the coach."""
    day = str(invoice.today)
    return post_job(
        ctx, TellCoach(team_order_id=invoice.team.id, news=InvoiceNews.REMINDER, about=day)
    )
