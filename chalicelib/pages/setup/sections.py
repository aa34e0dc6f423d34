"""A tournament's sections."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.pages.setup.emailing import offering_email, say_saved
from chalicelib.results.section_results import section_in_play
from chalicelib.setup_changes.change_section import change_section, preview_section_change
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.tournaments import sections
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.commands import (
    NewSection,
    SectionChanges,
    SectionCopy,
)
from chalicelib.tournaments.form.prominence import FOLDS
from chalicelib.tournaments.form.questions import LABELS, asked_by_anyone
from chalicelib.tournaments.models import BuiltIn, RatingSystem
from chalicelib.tournaments.views import SectionView
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/tournaments/{tournament_id}/sections", Access.TD)
def section_list(ctx: Context, tournament_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    shown = [SectionView.of(tournament, each, seats[each.id]) for each in tournament.sections]
    return Page("setup/sections.html", tournament=tournament, sections=shown, seats=seats)


def _of_adding(ctx: Context, tournament_id: str, command: NewSection) -> Consequences:
    found = sections.preview_section(ctx, tournament_id, None, command)
    return Consequences(found, button="Add it anyway")


@pages.post(
    "/tournaments/{tournament_id}/sections", Access.TD, shown_by=section_list, warns=_of_adding
)
def add_section(
    ctx: Context, tournament_id: str, command: NewSection, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        section = sections.add_like_the_others(ctx, tournament_id, command)
    return Redirect(
        f"/tournaments/{tournament_id}/sections", reached.notice(f"Added {section.name}.")
    )


@pages.get("/tournaments/{tournament_id}/sections/{section_id}", Access.TD)
def section_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = SectionView.of(tournament, tournament.section(section_id), seats[section_id])
    form = section.model_dump(mode="json") | {"version": tournament.version}
    stored = tournament.section(section_id)
    form["fields"] = section.fields | {field: stored.fields.get(field) for field in FOLDS}
    asked = asked_by_anyone(tournament, stored)
    systems = [(each, each.label) for each in RatingSystem]
    return Page(
        "setup/section.html",
        form,
        tournament=tournament,
        section=section,
        asked=asked,
        labels=LABELS,
        folds=FOLDS,
        systems=systems,
    )


def _of_saving(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges, query: WhichDates
) -> Consequences:
    ahead = preview_section_change(ctx, tournament_id, section_id, command, query)
    own = sections.preview_section(ctx, tournament_id, section_id, command)
    news = ahead.news if ahead.entrants else []
    return offering_email(Consequences([*own, *ahead.consequences, *news]), ahead.entrants)


@pages.post(
    "/tournaments/{tournament_id}/sections/{section_id}",
    Access.TD,
    shown_by=section_form,
    warns=_of_saving,
)
def save_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges, query: WhichDates
) -> Redirect:
    _, reached = change_section(ctx, tournament_id, section_id, command, query)
    return Redirect(f"/tournaments/{tournament_id}/sections", reached.notice(say_saved(command)))


@pages.post(
    "/tournaments/{tournament_id}/sections/{section_id}/remove", Access.TD, shown_by=section_form
)
def remove_section(
    ctx: Context, tournament_id: str, section_id: str, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        sections.remove_section(ctx, tournament_id, section_id)
    return Redirect(
        f"/tournaments/{tournament_id}/sections", reached.notice("The section is removed.")
    )


@pages.post(
    "/tournaments/{tournament_id}/sections/{section_id}/copies", Access.TD, shown_by=section_form
)
def duplicate_section(
    ctx: Context, tournament_id: str, section_id: str, query: WhichDates
) -> Redirect:
    name = f"Copy of {directed(ctx, tournament_id).section_name(section_id)}"[:80]
    with reaching(ctx, tournament_id, query) as reached:
        copy = sections.duplicate_section(ctx, tournament_id, section_id, SectionCopy(name=name))
    notice = reached.notice("This is the copy. Give it its name.")
    return Redirect(f"/tournaments/{tournament_id}/sections/{copy.id}", notice)


@pages.get("/tournaments/{tournament_id}/sections/{section_id}/format", Access.TD)
def format_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    section = SectionView.of(tournament, tournament.section(section_id), seats[section_id])
    form = section.model_dump(mode="json") | {"version": tournament.version}
    in_play = section_in_play(ctx, tournament_id, section_id)
    has_teams = BuiltIn.TEAM in asked_by_anyone(tournament, in_play.section) or any(
        each.player.team for each in in_play.entries.values() if each.section_id == section_id
    )
    return Page(
        "setup/format.html", form, tournament=tournament, in_play=in_play, has_teams=has_teams
    )


@pages.post(
    "/tournaments/{tournament_id}/sections/{section_id}/format",
    Access.TD,
    shown_by=format_form,
    warns=_of_saving,
)
def save_format(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges, query: WhichDates
) -> Redirect:
    _, reached = change_section(ctx, tournament_id, section_id, command, query)
    notice = reached.notice(
        f"{say_saved(command)} The format applies to rounds that you pair from now on."
    )
    return Redirect(f"/tournaments/{tournament_id}/rounds", notice)
