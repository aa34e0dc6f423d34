"""Where directors set a tournament up: its details, its rules of entry and its sections."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.tournaments import manage, sections
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.tournaments.commands import (
    NewSection,
    NewTournament,
    SectionChanges,
    TournamentChanges,
)
from chalicelib.tournaments.models import RatingSystem
from chalicelib.tournaments.questions import LABELS, asked_by_anyone
from chalicelib.tournaments.views import SectionView, TournamentView
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/clubs/{club_id}/new-tournament", Access.TD)
def new_tournament(ctx: Context, club_id: str) -> Page:
    club = club_for(ctx, club_id, Role.TD)
    form = {"timezone": club.timezone, "currency": club.currency, "sections": [{"name": "Open"}]}
    return Page("setup/new.html", form, club=club)


@pages.post("/clubs/{club_id}/new-tournament", Access.TD, shown_by=new_tournament)
def create_tournament(ctx: Context, club_id: str, command: NewTournament) -> Redirect:
    created = manage.create_tournament(ctx, club_id, command)
    return Redirect(f"/tournaments/{created.id}/registrations", "It is open for entries.")


@pages.get("/tournaments/{tournament_id}/details", Access.TD)
def details(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    form = TournamentView.of(ctx, tournament, seats)
    return Page("setup/details.html", form, tournament=tournament)


@pages.post("/tournaments/{tournament_id}/details", Access.TD, shown_by=details)
def save_details(ctx: Context, tournament_id: str, command: TournamentChanges) -> Redirect:
    manage.edit_tournament(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/details", "Saved.")


@pages.get("/tournaments/{tournament_id}/entry-rules", Access.TD)
def entry_rules(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    form = TournamentView.of(ctx, tournament, seats)
    return Page("setup/entry_rules.html", form, tournament=tournament)


@pages.post("/tournaments/{tournament_id}/entry-rules", Access.TD, shown_by=entry_rules)
def save_entry_rules(ctx: Context, tournament_id: str, command: TournamentChanges) -> Redirect:
    manage.edit_tournament(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/entry-rules", "Saved.")


@pages.get("/tournaments/{tournament_id}/sections", Access.TD)
def section_list(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    shown = [SectionView.of(tournament, each, seats[each.id]) for each in tournament.sections]
    return Page("setup/sections.html", tournament=tournament, sections=shown, seats=seats)


@pages.post("/tournaments/{tournament_id}/sections", Access.TD, shown_by=section_list)
def add_section(ctx: Context, tournament_id: str, command: NewSection) -> Redirect:
    section = sections.add_section(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/sections", f"Added {section.name}.")


@pages.get("/tournaments/{tournament_id}/sections/{section_id}", Access.TD)
def section_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = SectionView.of(tournament, tournament.section(section_id), seats[section_id])
    form = section.model_dump(mode="json") | {"version": tournament.version}
    asked = asked_by_anyone(tournament, tournament.section(section_id))
    systems = [(each, each.label) for each in RatingSystem]
    return Page(
        "setup/section.html",
        form,
        tournament=tournament,
        section=section,
        asked=asked,
        labels=LABELS,
        systems=systems,
    )


@pages.post("/tournaments/{tournament_id}/sections/{section_id}", Access.TD, shown_by=section_form)
def save_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges
) -> Redirect:
    sections.edit_section(ctx, tournament_id, section_id, command)
    return Redirect(f"/tournaments/{tournament_id}/sections", "Saved.")


@pages.post(
    "/tournaments/{tournament_id}/sections/{section_id}/remove", Access.TD, shown_by=section_form
)
def remove_section(ctx: Context, tournament_id: str, section_id: str) -> Redirect:
    sections.remove_section(ctx, tournament_id, section_id)
    return Redirect(f"/tournaments/{tournament_id}/sections", "The section is removed.")
