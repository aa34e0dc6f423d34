"""Where directors set a tournament up: its details and its rules of entry."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.fields import Id
from chalicelib.core.ids import new_code
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.pages.setup.created import to_created
from chalicelib.pages.setup.emailing import offering_email, say_saved
from chalicelib.promos.manage import list_codes
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.edit_details import edit_details, preview_details
from chalicelib.starting_points.kinds import KINDS
from chalicelib.tournaments import manage
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.bye_rules import rule_for
from chalicelib.tournaments.commands import (
    NewTournament,
    TournamentChanges,
)
from chalicelib.tournaments.dates.club_calendar import has_tournaments
from chalicelib.tournaments.views import TournamentView
from chalicelib.web.routes import Access

pages = Pages(__name__)


class ShortForm(NewTournament):
    form_key: Id | None = None


@pages.get("/clubs/{club_id}/new-tournament", Access.TD)
def new_tournament(ctx: Context, club_id: str) -> Page:
    club = club_for(ctx, club_id, Role.TD)
    form = {"timezone": club.timezone, "currency": club.currency, "sections": [{"name": "Open"}]}
    return Page(
        "setup/new.html",
        form | {"form_key": new_code(20)},
        club=club,
        kinds=KINDS,
        has_earlier=has_tournaments(ctx, club.id),
    )


def _of_creating(ctx: Context, club_id: str, command: ShortForm) -> Consequences:
    return Consequences(manage.preview_tournament(ctx, club_id, command), button="Create it anyway")


@pages.post(
    "/clubs/{club_id}/new-tournament", Access.TD, shown_by=new_tournament, warns=_of_creating
)
def create_tournament(ctx: Context, club_id: str, command: ShortForm) -> Redirect:
    return to_created(manage.create_once(ctx, club_id, command, command.form_key or ""))


@pages.get("/tournaments/{tournament_id}/details", Access.TD)
def details(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    form = TournamentView.of(ctx, tournament, seats)
    return Page(
        "setup/details.html", form, tournament=tournament, is_priced=manage.has_prices(tournament)
    )


def _as_meant(ctx: Context, tournament_id: str, command: TournamentChanges) -> TournamentChanges:
    """A last day that the form only sent back is left out, so that it follows the first."""
    if command.ends_on != directed(ctx, tournament_id).ends_on:
        return command
    sent = command.model_fields_set - {"ends_on"}
    return TournamentChanges.model_construct(**{name: getattr(command, name) for name in sent})


def _of_saving(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> Consequences:
    ahead = preview_details(ctx, tournament_id, _as_meant(ctx, tournament_id, command), query)
    offers = {"keep_times": "Move only the first day"} if ahead.moves_times else {}
    return offering_email(Consequences(ahead.consequences, offers), ahead.entrants)


def _save(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates, page: str
) -> Redirect:
    reached = edit_details(ctx, tournament_id, _as_meant(ctx, tournament_id, command), query)
    return Redirect(f"/tournaments/{tournament_id}/{page}", reached.notice(say_saved(command)))


@pages.post("/tournaments/{tournament_id}/details", Access.TD, shown_by=details, warns=_of_saving)
def save_details(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> Redirect:
    return _save(ctx, tournament_id, command, query, "details")


@pages.get("/tournaments/{tournament_id}/entry-rules", Access.TD)
def entry_rules(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    longest = max(tournament.as_for(each.id).rounds or 0 for each in tournament.sections)
    rules = [rule_for(tournament.bye_rules, number) for number in range(1, longest + 1)]
    form = TournamentView.of(ctx, tournament.but(bye_rules=rules), seats)
    limited = (each for each in seats.values() if each.capacity or each.waiting)
    has_waitlist = any(tournament.section(each.section_id).waitlist for each in limited)
    return Page("setup/entry_rules.html", form, tournament=tournament, has_waitlist=has_waitlist)


@pages.post(
    "/tournaments/{tournament_id}/entry-rules", Access.TD, shown_by=entry_rules, warns=_of_saving
)
def save_entry_rules(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> Redirect:
    return _save(ctx, tournament_id, command, query, "entry-rules")


@pages.get("/tournaments/{tournament_id}/more-settings", Access.TD)
def more_settings(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    return Page("setup/more.html", tournament=tournament, codes=list_codes(ctx, tournament_id))


@pages.get("/tournaments/{tournament_id}/coaches", Access.TD)
def coaches(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    form = TournamentView.of(ctx, tournament, seats).model_dump(mode="json")
    schools = "\n".join(tournament.schools)
    return Page("setup/coaches.html", form | {"schools": schools}, tournament=tournament)


@pages.post("/tournaments/{tournament_id}/coaches", Access.TD, shown_by=coaches)
def save_coaches(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> Redirect:
    return _save(ctx, tournament_id, command, query, "coaches")
