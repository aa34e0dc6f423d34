from chalicelib.clubs.manage import my_clubs
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages
from chalicelib.pages.rendering import static_file
from chalicelib.tournaments.manage import coming_and_past
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access
from chalicelib.web.site import UNKNOWN_PAGE

pages = Pages(__name__)


@pages.get("/", Access.ANYONE)
def home(ctx: Context) -> Page:
    if not ctx.actor:
        return Page("welcome.html")
    clubs = [(club, role, coming_and_past(ctx, club.id)[0]) for club, role in my_clubs(ctx)]
    return Page("home.html", clubs=clubs)


@pages.get("/static/{name}", Access.ANYONE)
def static(ctx: Context, name: str) -> Reply:
    return Reply(*static_file(name), headers={"Cache-Control": "public, max-age=31536000"})


@pages.get(UNKNOWN_PAGE, Access.ANYONE)
def unknown_page(ctx: Context, request: Request) -> None:
    request.refuse_as_unrouted()
