"""Who rates each section, and what their reports will need."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import RatingSetup
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.rated import time_control_of
from chalicelib.tournaments.sections import set_up_rating
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/tournaments/{tournament_id}/rating-setup", Access.TD)
def rating_setup(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    sections = {
        each.id: {"rated_by": dict.fromkeys(each.rated_by, True), "time_control": each.time_control}
        for each in tournament.sections
    }
    form = tournament.model_dump(mode="json", include=set(RatingSetup.model_fields))
    role = role_in(ctx, tournament.club_id)
    return Page(
        "setup/rating.html",
        form | {"sections": sections, "other_td_ids": ", ".join(tournament.other_td_ids)},
        tournament=tournament,
        club=show_club(ctx, tournament.club_id),
        is_admin=role and role.covers(Role.ADMIN),
        bodies=list(RatingBody),
        controls={each.id: time_control_of(tournament, each) for each in tournament.sections},
    )


@pages.post("/tournaments/{tournament_id}/rating-setup", Access.TD, shown_by=rating_setup)
def save_rating_setup(
    ctx: Context, tournament_id: str, command: RatingSetup, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        saved = set_up_rating(ctx, tournament_id, command)
    lacks_place = not saved.city and set(saved.rated_by) - {RatingBody.NWSRS}
    done = "Saved. Now add the place and the officials, below." if lacks_place else "Saved."
    return Redirect(f"/tournaments/{tournament_id}/rating-setup", reached.notice(done))
