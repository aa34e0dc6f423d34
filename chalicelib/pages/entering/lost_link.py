"""For a guest who has lost their confirmation."""

from chalicelib.gateways.context import Context
from chalicelib.notifications.lost_links import AskForLinks, ask_for_links
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.tournaments.offer import show_offer
from chalicelib.web.routes import Access

pages = Pages(__name__)

LOST = "/tournaments/{tournament_id}/find-my-entry"


@pages.get(LOST, Access.ANYONE)
def lost_link_form(ctx: Context, tournament_id: str) -> Page:
    known = {"email": ctx.actor and ctx.actor.contact_email}
    return Page("entering/lost_link.html", known, offer=show_offer(ctx, tournament_id))


@pages.post(LOST, Access.ANYONE, shown_by=lost_link_form)
def send_lost_link(ctx: Context, tournament_id: str, command: AskForLinks) -> Redirect:
    ask_for_links(ctx, tournament_id, command)
    notice = f"If {command.email} has an entry in this tournament, its link is on the way."
    return Redirect(LOST.format(tournament_id=tournament_id), notice)
