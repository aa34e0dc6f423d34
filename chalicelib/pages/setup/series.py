"""Duplicating a tournament, and repeating it."""

from datetime import date, timedelta

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.series import copy_tournament, repeat_tournament
from chalicelib.series.commands import OpenDate, Repeat, SkipDate
from chalicelib.series.models import Frequency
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
    usual_day = series.first_on if series else tournament.starts_on
    frequencies = _frequencies(usual_day, series.frequency if series else None)
    return Page(
        "setup/repeat.html",
        form,
        tournament=tournament,
        series=series,
        dates=repeat_tournament.every_coming_date(ctx, series) if series else [],
        frequencies=frequencies,
    )


def _frequencies(day: date, chosen: Frequency | None) -> list[tuple[Frequency, str]]:
    nth = ("first", "second", "third", "fourth", "last")[(day.day - 1) // 7]
    choices = [
        (Frequency.WEEKLY, f"Every {day:%A}"),
        (Frequency.EVERY_TWO_WEEKS, f"Every other {day:%A}"),
        (Frequency.MONTHLY, f"Monthly, on the {nth} {day:%A}"),
        (Frequency.MONTHLY_LAST, f"Monthly, on the last {day:%A}"),
    ]
    # From a fifth Friday the two monthly choices are one.
    twin = Frequency.MONTHLY_LAST if chosen is Frequency.MONTHLY else Frequency.MONTHLY
    return [each for each in choices if nth != "last" or each[0] is not twin]


def _of_repeating(ctx: Context, tournament_id: str, command: Repeat) -> Consequences:
    return Consequences(repeat_tournament.preview_repeat(ctx, tournament_id, command))


def _of_skipping(ctx: Context, tournament_id: str, command: SkipDate) -> Consequences:
    found = repeat_tournament.preview_skip(ctx, tournament_id, command)
    return Consequences(found, button="Skip this date")


@pages.post("/tournaments/{tournament_id}/duplicate", Access.TD, shown_by=repeat_page)
def duplicate(ctx: Context, tournament_id: str, command: Duplicate) -> Redirect:
    copy = copy_tournament.duplicate(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{copy.id}/details", "This is the copy.")


@pages.post(REPEAT, Access.TD, shown_by=repeat_page, warns=_of_repeating)
def repeat(ctx: Context, tournament_id: str, command: Repeat) -> Redirect:
    repeat_tournament.repeat(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/repeat", "Saved.")


@pages.post(f"{REPEAT}/skip", Access.TD, shown_by=repeat_page, warns=_of_skipping)
def skip_date(ctx: Context, tournament_id: str, command: SkipDate) -> Redirect:
    repeat_tournament.skip_date(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/repeat")


@pages.post(f"{REPEAT}/open", Access.TD, shown_by=repeat_page)
def open_date(ctx: Context, tournament_id: str, command: OpenDate) -> Redirect:
    repeat_tournament.open_date(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/repeat")


@pages.post(f"{REPEAT}/stop", Access.TD, shown_by=repeat_page)
def stop(ctx: Context, tournament_id: str) -> Redirect:
    repeat_tournament.stop_series(ctx, tournament_id)
    return Redirect(f"/tournaments/{tournament_id}/repeat", "No more dates will be made.")
