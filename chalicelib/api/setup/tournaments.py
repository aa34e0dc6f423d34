from chalicelib.api.door import Api, Paging
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.setup_changes.change_section import change_section
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.edit_details import edit_details, preview_details
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.setup_changes.views import ChangePreview
from chalicelib.tournaments import flyer, manage, sections
from chalicelib.tournaments.commands import (
    CustomFieldChanges,
    NewCustomField,
    NewPaymentOption,
    NewSection,
    NewTournament,
    PaymentOptionChanges,
    SectionChanges,
    SectionCopy,
    TournamentChanges,
)
from chalicelib.tournaments.dates import club_calendar
from chalicelib.tournaments.fees import payment_options
from chalicelib.tournaments.form import custom_fields
from chalicelib.tournaments.views import (
    CustomFieldView,
    PaymentOptionView,
    SectionView,
    TournamentSummary,
    TournamentView,
)
from chalicelib.web.messages import Reply, Request
from chalicelib.web.routes import Access
from chalicelib.web.sharing import may_be_read_anywhere

api = Api(__name__)


@api.get("/clubs/{club_id}/tournaments", Access.ANYONE)
def list_tournaments(
    ctx: Context, request: Request, club_id: str, query: Paging
) -> Listing[TournamentSummary]:
    may_be_read_anywhere(ctx, request)
    page = club_calendar.page_of_tournaments(ctx, club_id, query.cursor)
    return page.shown_as(TournamentSummary.showing)


@api.create("/clubs/{club_id}/tournaments", Access.TD)
def create_tournament(ctx: Context, club_id: str, command: NewTournament) -> TournamentView:
    """It is open to anyone at once, unless it is a `draft` or has a `registration_opens_at`."""
    return manage.create_tournament(ctx, club_id, command)


@api.get("/tournaments/{tournament_id}", Access.ANYONE)
def show_tournament(ctx: Context, tournament_id: str) -> TournamentView:
    return manage.show_tournament(ctx, tournament_id)


@api.patch("/tournaments/{tournament_id}", Access.TD)
def edit_tournament(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> TournamentView:
    edit_details(ctx, tournament_id, command, query)
    return manage.show_tournament(ctx, tournament_id)


@api.post("/tournaments/{tournament_id}/change-previews", Access.TD)
def preview_change(
    ctx: Context, tournament_id: str, command: TournamentChanges, query: WhichDates
) -> ChangePreview:
    """What the same PATCH would bring about. Nothing is saved."""
    return preview_details(ctx, tournament_id, command, query)


@api.get("/tournaments/{tournament_id}/qr.svg", Access.ANYONE)
def draw_qr_code(ctx: Context, tournament_id: str) -> Reply:
    """The short link, as an SVG image."""
    return Reply(flyer.qr_code(ctx, tournament_id), "image/svg+xml")


@api.create("/tournaments/{tournament_id}/sections", Access.TD)
def add_section(
    ctx: Context, tournament_id: str, command: NewSection, query: WhichDates
) -> SectionView:
    with reaching(ctx, tournament_id, query):
        return sections.add_section(ctx, tournament_id, command)


@api.patch("/tournaments/{tournament_id}/sections/{section_id}", Access.TD)
def edit_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges, query: WhichDates
) -> SectionView:
    section, _ = change_section(ctx, tournament_id, section_id, command, query)
    return section


@api.create("/tournaments/{tournament_id}/sections/{section_id}/copies", Access.TD)
def duplicate_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionCopy, query: WhichDates
) -> SectionView:
    with reaching(ctx, tournament_id, query):
        return sections.duplicate_section(ctx, tournament_id, section_id, command)


@api.delete("/tournaments/{tournament_id}/sections/{section_id}", Access.TD)
def remove_section(ctx: Context, tournament_id: str, section_id: str, query: WhichDates) -> None:
    with reaching(ctx, tournament_id, query):
        sections.remove_section(ctx, tournament_id, section_id)


@api.create("/tournaments/{tournament_id}/payment-options", Access.TD)
def add_payment_option(
    ctx: Context, tournament_id: str, command: NewPaymentOption, query: WhichDates
) -> PaymentOptionView:
    with reaching(ctx, tournament_id, query):
        return payment_options.add_option(ctx, tournament_id, command)


@api.patch("/tournaments/{tournament_id}/payment-options/{option_id}", Access.TD)
def edit_payment_option(
    ctx: Context,
    tournament_id: str,
    option_id: str,
    command: PaymentOptionChanges,
    query: WhichDates,
) -> PaymentOptionView:
    with reaching(ctx, tournament_id, query):
        return payment_options.edit_option(ctx, tournament_id, option_id, command)


@api.delete("/tournaments/{tournament_id}/payment-options/{option_id}", Access.TD)
def remove_payment_option(
    ctx: Context, tournament_id: str, option_id: str, query: WhichDates
) -> None:
    with reaching(ctx, tournament_id, query):
        payment_options.remove_option(ctx, tournament_id, option_id)


@api.create("/tournaments/{tournament_id}/custom-fields", Access.TD)
def add_custom_field(
    ctx: Context, tournament_id: str, command: NewCustomField, query: WhichDates
) -> CustomFieldView:
    with reaching(ctx, tournament_id, query):
        return CustomFieldView.showing(custom_fields.add_field(ctx, tournament_id, command))


@api.patch("/tournaments/{tournament_id}/custom-fields/{field_id}", Access.TD)
def edit_custom_field(
    ctx: Context, tournament_id: str, field_id: str, command: CustomFieldChanges, query: WhichDates
) -> CustomFieldView:
    """Answers that have been given stay as they were."""
    with reaching(ctx, tournament_id, query):
        return CustomFieldView.showing(
            custom_fields.edit_field(ctx, tournament_id, field_id, command)
        )


@api.delete("/tournaments/{tournament_id}/custom-fields/{field_id}", Access.TD)
def remove_custom_field(ctx: Context, tournament_id: str, field_id: str, query: WhichDates) -> None:
    with reaching(ctx, tournament_id, query):
        custom_fields.remove_field(ctx, tournament_id, field_id)
