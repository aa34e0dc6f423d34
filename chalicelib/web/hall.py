"""What the hall's pages and its API routes share."""

from chalicelib.gateways.context import Context
from chalicelib.hall.read_hall import Hall, open_hall
from chalicelib.web.caching import may_keep
from chalicelib.web.messages import Request

SHARED_FOR = 2  # seconds


def enter_hall(ctx: Context, request: Request, tournament_id: str, *, exact: bool = False) -> Hall:
    """Opens it, and ends with a 304 if a guest has this view of it already."""
    hall = open_hall(ctx, tournament_id, exact=exact, is_update="edition" in request.query)
    if hall.stamp and not ctx.actor:
        # With the hour, since a page also changes with the clock and with a release.
        stamp = f"{hall.stamp}-{ctx.now():%j%H}"
        may_keep(request, stamp, shared_for=SHARED_FOR if hall.tournament.is_open_to_all else None)
    return hall
