"""A club's public page, its terms, and the form that edits them."""

from pydantic import Field

from chalicelib.clubs import manage
from chalicelib.clubs.commands import ClubChanges
from chalicelib.clubs.models import Club, Role
from chalicelib.clubs.page import logo
from chalicelib.clubs.page.commands import MOST_LOGO_BYTES, NewLogo
from chalicelib.clubs.page.only_club import count_club
from chalicelib.clubs.page.palette import USUAL_ACCENT
from chalicelib.clubs.page.views import ClubPageView
from chalicelib.clubs.roles import role_in
from chalicelib.core.errors import NotFound
from chalicelib.core.markdown import as_html
from chalicelib.core.models import Query
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.web.routes import Access

pages = Pages(__name__)

EDITING = "/clubs/{club_id}/page"


class EarlierTournaments(Query):
    skip: int = Field(0, ge=0, le=100_000)


@pages.get("/clubs/{club_id}", Access.ANYONE)
def club_page(ctx: Context, club_id: str, query: EarlierTournaments) -> Page:
    return page_of_club(ctx, manage.show_club(ctx, club_id), query.skip)


def page_of_club(ctx: Context, club: Club, skip: int = 0) -> Page:
    count_club(ctx, club)
    calendar, role = show_calendar(ctx, club.id, skip=skip), role_in(ctx, club.id)
    return Page("club/events.html", {"skip": skip}, club=club, role=role, calendar=calendar)


@pages.get("/clubs/{club_id}/terms", Access.ANYONE)
def terms_page(ctx: Context, club_id: str) -> Page:
    club = manage.show_club(ctx, club_id)
    if not club.terms:
        raise NotFound("page")
    terms = {kind: as_html(text) for kind, text in club.terms.items()}
    return Page("club/terms.html", club=club, role=role_in(ctx, club_id), terms=terms)


@pages.get(EDITING, Access.ADMIN)
def edit_page(ctx: Context, club_id: str) -> Page:
    club = manage.club_for(ctx, club_id, Role.ADMIN)
    return Page(
        "club/edit_page.html",
        club.but(accent=club.accent or USUAL_ACCENT),
        club=club,
        role=role_in(ctx, club_id),
        shown=ClubPageView.of(ctx, club),
        most_bytes=MOST_LOGO_BYTES,
    )


@pages.post(EDITING, Access.ADMIN, shown_by=edit_page)
def save_page(ctx: Context, club_id: str, command: ClubChanges) -> Redirect:
    # A color field cannot be left blank.
    is_usual = command.accent == USUAL_ACCENT
    manage.edit_club(ctx, club_id, command.but(accent=None) if is_usual else command)
    return Redirect(f"/clubs/{club_id}/page", "Saved.")


@pages.post("/clubs/{club_id}/logo", Access.ADMIN, shown_by=edit_page)
def set_logo(ctx: Context, club_id: str, command: NewLogo) -> Redirect:
    logo.set_logo(ctx, club_id, command)
    return Redirect(f"/clubs/{club_id}/page", "The logo is saved.")


@pages.post("/clubs/{club_id}/logo/remove", Access.ADMIN, shown_by=edit_page)
def remove_logo(ctx: Context, club_id: str) -> Redirect:
    logo.remove_logo(ctx, club_id)
    return Redirect(f"/clubs/{club_id}/page", "The logo is removed.")
