"""Each director chooses, for each tournament, whether to hear of entries and withdrawals."""

from chalicelib.clubs.members import directors_to_write_to
from chalicelib.clubs.views import MemberView
from chalicelib.core.errors import NotFound
from chalicelib.gateways.context import Context
from chalicelib.notifications import store
from chalicelib.notifications.commands import Subscribe
from chalicelib.notifications.models import Subscription
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def is_subscribed(ctx: Context, tournament_id: str) -> bool:
    return ctx.require_actor().id in store.subscriber_ids(
        ctx.table, directed(ctx, tournament_id).id
    )


def subscribe(ctx: Context, tournament_id: str, command: Subscribe) -> None:
    mine = Subscription(
        tournament_id=directed(ctx, tournament_id).id, account_id=ctx.require_actor().id
    )
    ctx.table.commit(
        store.save_subscription(mine) if command.subscribed else store.remove_subscription(mine)
    )


def subscribers(ctx: Context, tournament: Tournament) -> list[MemberView]:
    """Only those who are directors now: these letters carry players' contact details."""
    wanting = store.subscriber_ids(ctx.table, tournament.id)
    directors = directors_to_write_to(ctx, tournament.club_id) if wanting else []
    return [director for director in directors if director.id in wanting]


def unsubscribe_url(ctx: Context, tournament_id: str, account_id: str) -> str:
    token = ctx.sign("unsubscribe", tournament_id, account_id)
    return ctx.url(f"/tournaments/{tournament_id}/unsubscribe/{account_id}?token={token}")


def about_to_leave(
    ctx: Context, tournament_id: str, account_id: str, token: str | None
) -> Tournament:
    if not ctx.is_signed(token, "unsubscribe", tournament_id, account_id):
        raise NotFound("subscription")
    return get_tournament(ctx.table, tournament_id)


def unsubscribe(ctx: Context, tournament_id: str, account_id: str, token: str | None) -> Tournament:
    tournament = about_to_leave(ctx, tournament_id, account_id, token)
    theirs = Subscription(tournament_id=tournament_id, account_id=account_id)
    ctx.table.commit(store.remove_subscription(theirs))
    return tournament
