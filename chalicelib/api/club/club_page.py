from chalicelib.api.door import Api
from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page import logo
from chalicelib.clubs.page.commands import NewLogo
from chalicelib.clubs.page.views import ClubPageView
from chalicelib.gateways.context import Context
from chalicelib.tournaments.publicity.calendar_files import club_feed
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access
from chalicelib.web.sharing import may_be_read_anywhere

# A calendar service asks for all of its subscribers from a few addresses.
api = Api(__name__, allowance=FOLLOWING)


@api.get("/clubs/{club_id}/page", Access.ANYONE)
def show_club_page(ctx: Context, request: Request, club_id: str) -> ClubPageView:
    """What the club says of itself. To change it, PATCH the club."""
    may_be_read_anywhere(ctx, request)
    return ClubPageView.of(ctx, show_club(ctx, club_id))


@api.get("/clubs/{club_id}/calendar.ics", Access.ANYONE)
def show_calendar_feed(ctx: Context, request: Request, club_id: str) -> Reply:
    """The tournaments that a guest is shown, for a calendar to subscribe to."""
    may_be_read_anywhere(ctx, request)
    return Reply(club_feed(ctx, club_id), "text/calendar; charset=utf-8")


@api.put("/clubs/{club_id}/logo", Access.ADMIN)
def set_logo(ctx: Context, club_id: str, command: NewLogo) -> ClubPageView:
    return ClubPageView.of(ctx, logo.set_logo(ctx, club_id, command))


@api.delete("/clubs/{club_id}/logo", Access.ADMIN)
def remove_logo(ctx: Context, club_id: str) -> None:
    logo.remove_logo(ctx, club_id)
