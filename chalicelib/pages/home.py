from chalicelib.attention.survey import list_tasks
from chalicelib.clubs.manage import my_clubs
from chalicelib.clubs.models import Role
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages
from chalicelib.tournaments.club_calendar import show_calendar
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/", Access.ANYONE)
def home(ctx: Context) -> Page:
    if not ctx.actor:
        return Page("welcome.html")
    clubs = [
        (
            club,
            role,
            show_calendar(ctx, club.id, most_past=0).coming,
            list_tasks(ctx, club.id) if role.covers(Role.TD) else [],
        )
        for club, role in my_clubs(ctx)
    ]
    return Page("home.html", clubs=clubs)
