"""A director's notice, on the public pages and the projector."""

from pydantic import Field

from chalicelib.core.fields import LongLine
from chalicelib.core.models import Command
from chalicelib.gateways.context import Context, rereading
from chalicelib.hall import store
from chalicelib.hall.models import Notice
from chalicelib.tournaments.access import directed, viewable


class PinNotice(Command):
    text: LongLine | None = Field(None, description="Null takes the notice down.")


def show_notice(ctx: Context, tournament_id: str) -> Notice:
    return store.get_notice(ctx.table, viewable(ctx, tournament_id).id)


@rereading
def pin_notice(ctx: Context, tournament_id: str, command: PinNotice) -> Notice:
    notice = store.get_notice(ctx.table, directed(ctx, tournament_id).id)
    if command.text != notice.text:
        notice = notice.revised(text=command.text, pinned_at=ctx.now() if command.text else None)
        ctx.table.commit(store.save_notice(tournament_id, notice))
    return notice
