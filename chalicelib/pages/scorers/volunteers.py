"""Where directors make volunteers' links, and where such a link leads."""

from pydantic import Field

from chalicelib.core.fields import Line
from chalicelib.core.models import Command
from chalicelib.gateways.context import Context
from chalicelib.pages import browser
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.scorers import volunteers
from chalicelib.scorers.commands import NewVolunteerLink
from chalicelib.scorers.hall_boards import games_only
from chalicelib.scorers.views import VolunteerLinkView
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.flyer import as_qr_code
from chalicelib.web.messages import Reply
from chalicelib.web.routes import Access

pages = Pages(__name__)

LINKS = "/tournaments/{tournament_id}/volunteers"


@pages.get(LINKS, Access.TD)
def links(ctx: Context, tournament_id: str) -> Page:
    found = volunteers.list_links(ctx, tournament_id)
    return Page(
        "scorers/links.html",
        {"name": "Volunteers"},
        tournament=directed(ctx, tournament_id),
        links=[VolunteerLinkView.of(ctx, each) for each in reversed(found)],
    )


@pages.post(LINKS, Access.TD, shown_by=links)
def create_link(ctx: Context, tournament_id: str, command: NewVolunteerLink) -> Redirect:
    volunteers.create_link(ctx, tournament_id, command)
    return Redirect(LINKS.format(tournament_id=tournament_id), "The link is ready.")


@pages.post(LINKS + "/{link_id}/revoke", Access.TD, shown_by=links)
def revoke_link(ctx: Context, tournament_id: str, link_id: str) -> Redirect:
    volunteers.revoke_link(ctx, tournament_id, link_id)
    return Redirect(LINKS.format(tournament_id=tournament_id), "The link no longer works.")


@pages.get(LINKS + "/{link_id}/qr.svg", Access.TD)
def qr_code(ctx: Context, tournament_id: str, link_id: str) -> Reply:
    link = volunteers.show_link(ctx, tournament_id, link_id)
    return Reply(as_qr_code(volunteers.url_of(ctx, link)), "image/svg+xml")


class StartHelping(Command):
    name: Line = Field(max_length=40)


@pages.get("/volunteer/{link_token}", Access.ANYONE)
def welcome(ctx: Context, link_token: str) -> Page:
    tournament, link = volunteers.open_link(ctx, link_token)
    return Page("scorers/welcome.html", tournament=tournament, link=link)


@pages.post("/volunteer/{link_token}", Access.ANYONE, shown_by=welcome)
def start_helping(ctx: Context, link_token: str, command: StartHelping) -> Redirect:
    tournament, _ = volunteers.open_link(ctx, link_token)
    is_under_way = any(each.games_going_on for each in games_only(ctx, tournament))
    return Redirect(
        f"/tournaments/{tournament.id}/{'boards' if is_under_way else 'arrivals'}",
        cookies=[browser.VOLUNTEER.holding(ctx, f"{link_token} {command.name}")],
    )
