"""Where directors set a tournament up: its details, sections and entry fees."""

from chalicelib.clubs.manage import club_for, show_club
from chalicelib.clubs.models import Role
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.tournaments import manage, payment_options, sections
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.commands import (
    NewPaymentOption,
    NewSection,
    NewTournament,
    PaymentOptionChanges,
    SectionChanges,
    TournamentChanges,
)
from chalicelib.tournaments.views import PaymentOptionView, SectionView, TournamentView
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/clubs/{club_id}/new-tournament", Access.TD)
def new_tournament(ctx: Context, club_id: str) -> Page:
    club = club_for(ctx, club_id, Role.TD)
    form = {"timezone": club.timezone, "currency": club.currency, "sections": [{"name": "Open"}]}
    return Page("manage/new.html", form, club=club)


@pages.post("/clubs/{club_id}/new-tournament", Access.TD, shown_by=new_tournament)
def create_tournament(ctx: Context, club_id: str, command: NewTournament) -> Redirect:
    created = manage.create_tournament(ctx, club_id, command)
    return Redirect(f"/tournaments/{created.id}/registrations", "It is open for entries.")


@pages.get("/tournaments/{tournament_id}/details", Access.TD)
def details(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    form = TournamentView.of(ctx, tournament, seats)
    return Page("manage/details.html", form, tournament=tournament)


@pages.post("/tournaments/{tournament_id}/details", Access.TD, shown_by=details)
def save_details(ctx: Context, tournament_id: str, command: TournamentChanges) -> Redirect:
    manage.edit_tournament(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/details", "Saved.")


@pages.get("/tournaments/{tournament_id}/sections", Access.TD)
def section_list(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    return Page("manage/sections.html", tournament=tournament, seats=seats)


@pages.post("/tournaments/{tournament_id}/sections", Access.TD, shown_by=section_list)
def add_section(ctx: Context, tournament_id: str, command: NewSection) -> Redirect:
    section = sections.add_section(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/sections", f"Added {section.name}.")


@pages.get("/tournaments/{tournament_id}/sections/{section_id}", Access.TD)
def section_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = SectionView.of(tournament.section(section_id), seats[section_id])
    form = section.model_dump(mode="json") | {"version": tournament.version}
    return Page("manage/section.html", form, tournament=tournament, section=section)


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


@pages.get("/tournaments/{tournament_id}/fees", Access.TD)
def fee_list(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    return Page("manage/fees.html", tournament=tournament, club=show_club(ctx, tournament.club_id))


@pages.post("/tournaments/{tournament_id}/fees", Access.TD, shown_by=fee_list)
def add_fee(ctx: Context, tournament_id: str, command: NewPaymentOption) -> Redirect:
    option = payment_options.add_option(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/fees", f"Added {option.description}.")


@pages.get("/tournaments/{tournament_id}/fees/{option_id}", Access.TD)
def fee_form(ctx: Context, tournament_id: str, option_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    option = PaymentOptionView.of(tournament, tournament.payment_option(option_id))
    form = option.model_dump(mode="json") | {"version": tournament.version}
    return Page("manage/fee.html", form, tournament=tournament, option=option)


@pages.post("/tournaments/{tournament_id}/fees/{option_id}", Access.TD, shown_by=fee_form)
def save_fee(
    ctx: Context, tournament_id: str, option_id: str, command: PaymentOptionChanges
) -> Redirect:
    payment_options.edit_option(ctx, tournament_id, option_id, command)
    return Redirect(f"/tournaments/{tournament_id}/fees", "Saved.")


@pages.post("/tournaments/{tournament_id}/fees/{option_id}/remove", Access.TD, shown_by=fee_form)
def remove_fee(ctx: Context, tournament_id: str, option_id: str) -> Redirect:
    payment_options.remove_option(ctx, tournament_id, option_id)
    return Redirect(f"/tournaments/{tournament_id}/fees", "The entry fee is removed.")
