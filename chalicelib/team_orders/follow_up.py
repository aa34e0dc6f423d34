"""What follows, in the background, from the end of a team's hold and from an erasure."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.players.jobs import PlayerErased
from chalicelib.registrations.jobs import EntriesRegistered, TeamHoldEnded
from chalicelib.registrations.models import OrderStatus
from chalicelib.registrations.orders.long_orders import finish_ending
from chalicelib.registrations.store import find_entries, get_order
from chalicelib.team_orders import store
from chalicelib.team_orders.letters import tell_of_ending


def after_hold(ctx: Context, job: TeamHoldEnded) -> None:
    order = get_order(ctx.table, job.order_id)
    finish_ending(ctx, order)
    tell_of_ending(ctx, order)
    if order.status is OrderStatus.REGISTERED and order.is_for_new_entries:
        entered = EntriesRegistered(
            tournament_id=order.tournament_id, entry_ids=[*order.shares], order_id=order.id
        )
        ctx.table.commit(post_job(ctx, entered))


@rereading
def forget_coaches(ctx: Context, job: PlayerErased) -> None:
    """A coach stays while the list has anyone else on it, as an order's payer does."""
    erased = {each.entry_id for each in job.appearances}
    for tournament_id in {each.tournament_id for each in job.appearances}:
        for team in store.list_team_orders(ctx.table, tournament_id):
            if not team.email or erased.isdisjoint(team.entry_ids):
                continue
            entries = find_entries(ctx.table, tournament_id, team.entry_ids)
            if all(each.player.is_erased or not each.status.is_listed for each in entries):
                blank = dict.fromkeys(["coach", "bill_to", "network", "request_hash"])
                ctx.table.commit(store.save_team_order(team.revised(email="", **blank)))
