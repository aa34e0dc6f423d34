"""How both doors recognise a volunteer."""

from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context
from chalicelib.scorers.volunteers import identify_volunteer
from chalicelib.web.messages import Request


def as_volunteer(ctx: Context, request: Request, held: str) -> Actor | None:
    """`held` is a link's token, and then any name after a space. Only a scorers' route asks."""
    token, _, name = held.partition(" ")
    tournament_id = request.path.partition("/tournaments/")[2].partition("/")[0]
    return identify_volunteer(ctx, token, tournament_id, name[:40])
