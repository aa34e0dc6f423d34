from zoneinfo import ZoneInfo

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Role
from chalicelib.downloads import prepare
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/clubs/{club_id}/download", Access.OWNER)
def download(ctx: Context, club_id: str) -> Page:
    latest = prepare.show_download(ctx, club_id)
    club = show_club(ctx, club_id)
    zone = ZoneInfo(club.timezone)
    return Page("club/download.html", club=club, role=Role.OWNER, latest=latest, zone=zone)


@pages.post("/clubs/{club_id}/download", Access.OWNER, shown_by=download)
def ask_for_download(ctx: Context, club_id: str) -> Redirect:
    prepare.ask_for_download(ctx, club_id)
    return Redirect(f"/clubs/{club_id}/download")


@pages.get("/clubs/{club_id}/download.zip", Access.OWNER)
def fetch_download(ctx: Context, club_id: str) -> Redirect:
    """The bucket's own link lasts minutes, and a page may be left open for longer."""
    return Redirect(prepare.show_download(ctx, club_id).url or f"/clubs/{club_id}/download")
