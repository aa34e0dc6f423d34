"""Founding a club, and its settings."""

from chalicelib.clubs import connect, manage, operator_settings
from chalicelib.clubs.commands import ClubChanges, ConnectStripe, NewClub
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.web.routes import Access

pages = Pages(__name__)

# Those that use one of our currencies.
COUNTRIES = {
    "US": "United States",
    "AU": "Australia",
    "AT": "Austria",
    "BE": "Belgium",
    "CA": "Canada",
    "HR": "Croatia",
    "CY": "Cyprus",
    "EE": "Estonia",
    "FI": "Finland",
    "FR": "France",
    "DE": "Germany",
    "GR": "Greece",
    "IE": "Ireland",
    "IT": "Italy",
    "LV": "Latvia",
    "LT": "Lithuania",
    "LU": "Luxembourg",
    "MT": "Malta",
    "NL": "Netherlands",
    "NZ": "New Zealand",
    "PT": "Portugal",
    "SK": "Slovakia",
    "SI": "Slovenia",
    "ES": "Spain",
    "CH": "Switzerland",
    "GB": "United Kingdom",
}


@pages.get("/new-club", Access.SIGNED_IN)
def new_club(ctx: Context) -> Page:
    operator_settings.require_creator(ctx)
    return Page("club/new.html", {"currency": "USD"})


@pages.post("/new-club", Access.SIGNED_IN, shown_by=new_club)
def create_club(ctx: Context, command: NewClub) -> Redirect:
    club = manage.create_club(ctx, command)
    return Redirect(f"/clubs/{club.id}", f"{club.name} is ready.")


@pages.get("/clubs/{club_id}/settings", Access.ADMIN)
def settings(ctx: Context, club_id: str) -> Page:
    club = connect.as_merchant(ctx, manage.club_for(ctx, club_id, Role.ADMIN))
    role = role_in(ctx, club_id)
    return Page(
        "club/settings.html",
        club.model_dump(mode="json") | {"other_td_ids": ", ".join(club.other_td_ids)},
        club=club,
        role=role,
        countries=COUNTRIES.items(),
        is_test=ctx.is_in_test_mode,
    )


@pages.post("/clubs/{club_id}/settings", Access.ADMIN, shown_by=settings)
def save_settings(ctx: Context, club_id: str, command: ClubChanges) -> Redirect:
    manage.edit_club(ctx, club_id, command)
    return Redirect(f"/clubs/{club_id}/settings", "Saved.")


@pages.post("/clubs/{club_id}/stripe", Access.ADMIN, shown_by=settings)
def connect_stripe(ctx: Context, club_id: str, command: ConnectStripe) -> Redirect:
    return Redirect(connect.start_onboarding(ctx, club_id, command))


@pages.get("/clubs/{club_id}/stripe", Access.ADMIN)
def back_from_stripe(ctx: Context, club_id: str) -> Redirect:
    club = connect.check_connection(ctx, club_id)
    notice = "Stripe is connected. You can now charge entry fees." if club.takes_cards else None
    return Redirect(f"/clubs/{club_id}/settings", notice)


@pages.post("/clubs/{club_id}/stripe/disconnect", Access.ADMIN, shown_by=settings)
def disconnect_stripe(ctx: Context, club_id: str) -> Redirect:
    connect.disconnect(ctx, club_id)
    return Redirect(f"/clubs/{club_id}/settings", "Stripe is disconnected.")
