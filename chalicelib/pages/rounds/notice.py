"""Where a director pins a notice for the hall."""

from chalicelib.gateways.context import Context
from chalicelib.hall import notices
from chalicelib.hall.notices import PinNotice
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.tournaments.access import directed
from chalicelib.web.routes import Access

pages = Pages(__name__)

NOTICE = "/tournaments/{tournament_id}/notice"


@pages.get(NOTICE, Access.TD)
def notice_page(ctx: Context, tournament_id: str) -> Page:
    tournament, notice = directed(ctx, tournament_id), notices.show_notice(ctx, tournament_id)
    return Page("rounds/notice.html", {"text": notice.text}, tournament=tournament, pinned=notice)


@pages.post(NOTICE, Access.TD, shown_by=notice_page)
def pin_notice(ctx: Context, tournament_id: str, command: PinNotice) -> Redirect:
    notice = notices.pin_notice(ctx, tournament_id, command)
    done = "The notice is pinned." if notice.text else "The notice is down."
    return Redirect(f"/tournaments/{tournament_id}/notice", done)
