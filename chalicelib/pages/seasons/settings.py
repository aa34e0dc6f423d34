"""The wizard's first step, and the settings that it becomes."""

from zoneinfo import ZoneInfo

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.seasons.frame import follow_as_admin, season_page
from chalicelib.seasons.commands import CopySeason, HistoryPaging, NewSeason, SeasonChanges
from chalicelib.seasons.editing import closing, manage
from chalicelib.seasons.editing.history import page_of_history
from chalicelib.seasons.points.ranking import TieBreak
from chalicelib.seasons.points.sentences import say_best
from chalicelib.seasons.views import SeasonView
from chalicelib.web.routes import Access

pages = Pages(__name__)

_TIE_BREAKS = [(each, each.label) for each in TieBreak]


@pages.get("/clubs/{club_id}/new-season", Access.ADMIN)
def new_season(ctx: Context, club_id: str) -> Page:
    club = club_for(ctx, club_id, Role.ADMIN)
    base = {"kind": "place", "table": "10, 8, 6, 5, 4, 3, 2, 1", "ties": "order"}
    form = {"base": base, "public_viewing": True, "draft": True}
    return Page("seasons/new.html", form, club=club, tiebreaks=_TIE_BREAKS)


@pages.post("/clubs/{club_id}/new-season", Access.ADMIN, shown_by=new_season)
def create_season(ctx: Context, club_id: str, command: NewSeason) -> Redirect:
    return Redirect(f"/seasons/{manage.create_season(ctx, club_id, command).id}/rules")


@pages.get("/seasons/{season_id}/settings", Access.ADMIN)
def settings(ctx: Context, season_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    season = followed.season
    form = SeasonView.of(ctx, season).model_dump(mode="json")
    form["base"]["table"] = ", ".join(form["base"]["table"])
    return season_page(
        ctx,
        followed,
        "settings",
        form,
        tiebreaks=_TIE_BREAKS,
        best=say_best(season.best, len(followed.leaderboard.events)),
        unfinished=closing.list_unfinished(ctx, season_id),
        next_year=manage.next_year_of(ctx, season),
        next_name=manage.next_years_name(season.name),
    )


@pages.post("/seasons/{season_id}/settings", Access.ADMIN, shown_by=settings)
def save_settings(ctx: Context, season_id: str, command: SeasonChanges) -> Redirect:
    if manage.edit_season(ctx, season_id, command).draft:
        return Redirect(f"/seasons/{season_id}/rules")
    return Redirect(f"/seasons/{season_id}/settings", "Saved.")


@pages.post("/seasons/{season_id}/finish", Access.ADMIN, shown_by=settings)
def finish_wizard(ctx: Context, season_id: str) -> Redirect:
    manage.edit_season(ctx, season_id, SeasonChanges.model_validate({"draft": False}))
    return Redirect(f"/seasons/{season_id}", "The season is ready.")


@pages.post("/seasons/{season_id}/close", Access.ADMIN, shown_by=settings)
def close(ctx: Context, season_id: str) -> Redirect:
    closing.close_season(ctx, season_id)
    return Redirect(f"/seasons/{season_id}", "The season is closed, and this is its final table.")


@pages.post("/seasons/{season_id}/reopen", Access.ADMIN, shown_by=settings)
def reopen(ctx: Context, season_id: str) -> Redirect:
    closing.reopen_season(ctx, season_id)
    return Redirect(f"/seasons/{season_id}/settings", "The season is open again.")


@pages.post("/seasons/{season_id}/copy", Access.ADMIN, shown_by=settings)
def copy(ctx: Context, season_id: str) -> Redirect:
    created = manage.copy_season(ctx, season_id, CopySeason())
    return Redirect(f"/seasons/{created.id}/events", "This is the copy. Link its tournaments.")


@pages.post("/seasons/{season_id}/remove", Access.ADMIN, shown_by=settings)
def remove(ctx: Context, season_id: str) -> Redirect:
    season = manage.remove_season(ctx, season_id)
    return Redirect(f"/clubs/{season.club_id}/seasons", f"{season.name} is deleted.")


@pages.get("/seasons/{season_id}/history", Access.ADMIN)
def history(ctx: Context, season_id: str, query: HistoryPaging) -> Page:
    followed = follow_as_admin(ctx, season_id)
    changes = page_of_history(ctx, season_id, query.cursor)
    return season_page(ctx, followed, "history", changes=changes, zone_named=ZoneInfo)
