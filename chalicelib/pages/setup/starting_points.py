"""A whole tournament from one page."""

from chalicelib.clubs.connect import show_merchant
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.gateways.context import Context
from chalicelib.pages.browser import KEPT_FOR_BACK
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.pages.setup.created import to_created
from chalicelib.pages.setup.start_form import Typed, command_of, opening, with_rows_changed
from chalicelib.starting_points.commands import WholeTournament
from chalicelib.starting_points.create import create_whole, preview_whole
from chalicelib.starting_points.start import open_start
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.web.routes import Access

pages = Pages(__name__)

START = "/clubs/{club_id}/new-tournament/{starting_point}"
MOST_EARLIER = 120  # two years of a club that has one a week


@pages.get("/clubs/{club_id}/earlier-tournaments", Access.TD)
def earlier_tournaments(ctx: Context, club_id: str) -> Page:
    """Of a series, only its latest date is listed."""
    club = club_for(ctx, club_id, Role.TD)
    calendar = show_calendar(ctx, club.id, most_past=MOST_EARLIER)
    latest_first = [*reversed(calendar.coming), *calendar.past]
    one_each = {each.series_id or each.id: each for each in reversed(latest_first)}
    listed = sorted(one_each.values(), key=lambda each: each.starts_on, reverse=True)
    return Page("setup/earlier.html", club=club, tournaments=listed)


@pages.get(START, Access.TD)
def start_page(ctx: Context, club_id: str, starting_point: str, typed: Typed | None) -> Page:
    start = open_start(ctx, club_id, starting_point)
    usual = opening(start)
    page = Page(
        "setup/start.html",
        typed or usual,
        club=start.club,
        start=start,
        usual=usual,
        here=f"/clubs/{start.club.id}/new-tournament/{starting_point}",
    )
    if typed:  # or Back, after a row was added, would find only the browser's error page
        page.headers |= KEPT_FOR_BACK
    return page


def _command(ctx: Context, club_id: str, typed: Typed) -> WholeTournament:
    club = show_merchant(ctx, club_for(ctx, club_id, Role.TD).id)
    return command_of(typed, takes_cards=club.takes_cards)


def _of_creating(ctx: Context, club_id: str, starting_point: str, typed: Typed) -> Consequences:
    if with_rows_changed(typed):
        return Consequences([])
    found = preview_whole(ctx, club_id, starting_point, _command(ctx, club_id, typed))
    return Consequences(found, button="Create it anyway")


@pages.post(START, Access.TD, shown_by=start_page, warns=_of_creating)
def create(ctx: Context, club_id: str, starting_point: str, typed: Typed) -> Page | Redirect:
    if changed := with_rows_changed(typed):
        return start_page(ctx, club_id, starting_point, changed)
    command, key = _command(ctx, club_id, typed), str(typed.get("form_key", ""))
    return to_created(create_whole(ctx, club_id, starting_point, command, key))
