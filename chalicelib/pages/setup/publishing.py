"""Whether the public sees a tournament, its snippets for another site, and deleting it."""

from chalicelib.clubs.page.views import snippet
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.delete_tournament import delete_tournament, why_it_cannot_go
from chalicelib.setup_changes.edit_details import edit_details
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.addresses import public_url
from chalicelib.tournaments.commands import TournamentChanges
from chalicelib.tournaments.views import TournamentView
from chalicelib.web.routes import Access

pages = Pages(__name__)

PUBLISHING = "/tournaments/{tournament_id}/publishing"


@pages.get(PUBLISHING, Access.TD)
def publishing(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    embed = f"{public_url(ctx, tournament)}/embed"
    return Page(
        "setup/publishing.html",
        TournamentView.of(ctx, tournament, seats),
        tournament=tournament,
        stays=why_it_cannot_go(ctx, tournament),
        has_players=any(each.taken or each.waiting for each in seats.values()),
        entries_snippet=snippet(f"{embed}/entries", f"Entries: {tournament.name}"),
        standings_snippet=snippet(f"{embed}/standings", f"Standings: {tournament.name}"),
    )


@pages.post(PUBLISHING, Access.TD, shown_by=publishing)
def save_publishing(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> Redirect:
    was_draft = directed(ctx, tournament_id).draft
    done = "It is published." if was_draft and not command.draft else "Saved."
    reached = edit_details(ctx, tournament_id, command, query)
    return Redirect(f"/tournaments/{tournament_id}/publishing", reached.notice(done))


@pages.post("/tournaments/{tournament_id}/delete", Access.TD, shown_by=publishing)
def delete(ctx: Context, tournament_id: str) -> Redirect:
    deleted = delete_tournament(ctx, tournament_id)
    return Redirect(f"/clubs/{deleted.club_id}", f"{deleted.name} is deleted.")
