"""Moving or canceling one date of a series, or one night of a weekly tournament."""

from decimal import Decimal

from chalicelib.core.clock import say_date
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.setup_changes import one_date, one_night
from chalicelib.setup_changes.commands import CancelDate, CancelNight, MoveDate, MoveNight
from chalicelib.tournaments.access import directed
from chalicelib.treasury.reports import show_takings
from chalicelib.web.routes import Access

pages = Pages(__name__)

DATE = "/tournaments/{tournament_id}/date"
NIGHTS = "/tournaments/{tournament_id}/nights"


@pages.get(DATE, Access.TD)
def date_page(ctx: Context, tournament_id: str) -> Page | Redirect:
    tournament = directed(ctx, tournament_id)
    if tournament.cancelled or tournament.completed or not tournament.series_id:
        return Redirect(f"/tournaments/{tournament_id}/repeat")
    return Page(
        "setup/one_date.html",
        {"to": tournament.starts_on},
        tournament=tournament,
        hears=one_date.who_hears(ctx, tournament_id),
        takings=show_takings(ctx, tournament_id),
    )


@pages.post(f"{DATE}/move", Access.TD, shown_by=date_page)
def move_date(ctx: Context, tournament_id: str, command: MoveDate) -> Redirect:
    one_date.move_date(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/repeat", f"It is on {say_date(command.to)}.")


@pages.post(f"{DATE}/cancel", Access.TD, shown_by=date_page)
def cancel_date(ctx: Context, tournament_id: str, command: CancelDate) -> Redirect:
    one_date.cancel_date(ctx, tournament_id, command)
    has_refunds = Decimal(show_takings(ctx, tournament_id).collected) > 0
    page = "cancellation" if has_refunds else "repeat"
    day = say_date(directed(ctx, tournament_id).starts_on)
    return Redirect(f"/tournaments/{tournament_id}/{page}", f"{day} is canceled.")


@pages.get(NIGHTS, Access.TD)
def nights_page(ctx: Context, tournament_id: str) -> Page | Redirect:
    tournament = directed(ctx, tournament_id)
    if not (coming := one_night.unplayed_nights(ctx, tournament_id)):
        return Redirect(f"/tournaments/{tournament_id}/details")
    nights = [(day, f"Round {number}: {say_date(day)}") for day, number in coming.items()]
    return Page("setup/one_night.html", tournament=tournament, nights=nights)


@pages.post(f"{NIGHTS}/move", Access.TD, shown_by=nights_page)
def move_night(ctx: Context, tournament_id: str, command: MoveNight) -> Redirect:
    one_night.move_night(ctx, tournament_id, command)
    notice = f"{say_date(command.on)} is moved to {say_date(command.to)}."
    return Redirect(NIGHTS.format(tournament_id=tournament_id), notice)


@pages.post(f"{NIGHTS}/cancel", Access.TD, shown_by=nights_page)
def cancel_night(ctx: Context, tournament_id: str, command: CancelNight) -> Redirect:
    one_night.cancel_night(ctx, tournament_id, command)
    notice = f"{say_date(command.on)} is canceled."
    return Redirect(NIGHTS.format(tournament_id=tournament_id), notice)
