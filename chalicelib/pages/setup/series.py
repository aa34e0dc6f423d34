"""Duplicating a tournament, and repeating it."""

from datetime import timedelta

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.series import copy_tournament, repeat_tournament
from chalicelib.series.commands import Repeat, SkipDate
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import Duplicate
from chalicelib.web.routes import Access

pages = Pages(__name__)

REPEAT = "/tournaments/{tournament_id}/repeat"


@pages.get(REPEAT, Access.TD)
def repeat_page(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    series = repeat_tournament.show_series(ctx, tournament_id) if tournament.series_id else None
    form = {"name": tournament.name, "starts_on": tournament.starts_on + timedelta(weeks=1)}
    form |= series.model_dump(mode="json") if series else {}
    return Page("setup/repeat.html", form, tournament=tournament, series=series)


@pages.post("/tournaments/{tournament_id}/duplicate", Access.TD, shown_by=repeat_page)
def duplicate(ctx: Context, tournament_id: str, command: Duplicate) -> Redirect:
    copy = copy_tournament.duplicate(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{copy.id}/details", "This is the copy.")


@pages.post(REPEAT, Access.TD, shown_by=repeat_page)
def repeat(ctx: Context, tournament_id: str, command: Repeat) -> Redirect:
    repeat_tournament.repeat(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/repeat", "Saved.")


@pages.post(f"{REPEAT}/skip", Access.TD, shown_by=repeat_page)
def skip_date(ctx: Context, tournament_id: str, command: SkipDate) -> Redirect:
    repeat_tournament.skip_date(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/repeat")


@pages.post(f"{REPEAT}/stop", Access.TD, shown_by=repeat_page)
def stop(ctx: Context, tournament_id: str) -> Redirect:
    repeat_tournament.stop_series(ctx, tournament_id)
    return Redirect(f"/tournaments/{tournament_id}/repeat", "No more dates will be made.")
