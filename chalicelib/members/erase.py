"""An erased player's dues stay in the accounts, under nobody's name or address."""

from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.models import Dues
from chalicelib.payments.store import payments_at, save_payment
from chalicelib.players.jobs import PlayerErased
from chalicelib.players.recognise import players_now
from chalicelib.players.store import get_player


@rereading
def erase_member(ctx: Context, job: PlayerErased) -> None:
    player = get_player(ctx.table, job.club_id, job.player_id)
    for membership in store.find_memberships(ctx.table, job.club_id, player.all_ids):
        dues_ids = {term.dues_id for term in membership.terms if term.dues_id}
        for dues in store.find_dues(ctx.table, job.club_id, dues_ids):
            _erase_from(ctx, dues)
        ctx.table.commit(store.save_membership(membership.revised(details=None, email=None)))


def _erase_from(ctx: Context, dues: Dues) -> None:
    """The payer stays while they paid for someone else too, such as a sibling."""
    for payment in payments_at(ctx.table, filter(None, [dues.payment])):
        refunds = [r.but(reason=None) if dues.id in r.shares else r for r in payment.refunds]
        ctx.table.commit(save_payment(payment.revised(note=None, refunds=refunds)))
    if _are_all_erased(ctx, [dues]):
        ctx.table.commit(store.save_dues(dues.revised(email=None)))
    if order := store.find_order(ctx.table, dues.order_id) if dues.order_id else None:
        bought = store.find_dues(ctx.table, dues.club_id, order.shares)
        if _are_all_erased(ctx, bought):
            ctx.table.commit(store.save_order(order.revised(email="", request_hash=None)))


def _are_all_erased(ctx: Context, dues: list[Dues]) -> bool:
    ids = [person.player_id for each in dues for person in each.people]
    players = players_now(ctx, dues[0].club_id, filter(None, ids))
    return all(ids) and all(player.erased for player in players.values())
