"""A club's logo and colours. They are under /static/, where CloudFront keeps them by `v`."""

import re

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page.logo import show_logo
from chalicelib.clubs.page.palette import stylesheet
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Pages
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

_FOR_A_DAY = {"Cache-Control": "public, max-age=86400"}
_FOR_FIVE_MINUTES = {"Cache-Control": "public, max-age=300"}
_CSS = "text/css; charset=utf-8"


@pages.get("/static/clubs/{club_id}/logo", Access.ANYONE)
def logo(ctx: Context, club_id: str) -> Reply:
    FOLLOWING.spend(ctx)  # other static files are not counted, since they read no table
    found = show_logo(ctx, club_id)
    return Reply(found.content, f"image/{found.kind}", headers=dict(_FOR_A_DAY))


@pages.get("/static/clubs/{club_id}/accent.css", Access.ANYONE)
def accent(ctx: Context, request: Request, club_id: str) -> Reply:
    """A page that has read the club names its colour. Any other is spared that read."""
    if re.fullmatch("[0-9a-f]{6}", named := request.query.get("v", "")):
        return Reply(stylesheet(f"#{named}").encode(), _CSS, headers=dict(_FOR_A_DAY))
    FOLLOWING.spend(ctx)
    chosen = show_club(ctx.for_show(), club_id).accent
    return Reply(stylesheet(chosen).encode(), _CSS, headers=dict(_FOR_FIVE_MINUTES))
