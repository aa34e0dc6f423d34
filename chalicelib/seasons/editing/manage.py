"""Creating a season, editing its details, closing it, copying it and removing it."""

import re
from datetime import date

from chalicelib.clubs.manage import club_for, show_club
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.core.errors import Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.markdown import with_html
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.seasons import OfSeason
from chalicelib.outbox.post import post_job
from chalicelib.seasons import store
from chalicelib.seasons.access import administered, is_visible, to_change, viewer_role
from chalicelib.seasons.commands import CopySeason, NewSeason, SeasonChanges, SeasonDetails
from chalicelib.seasons.editing.bonus_fields import new_field
from chalicelib.seasons.editing.edit_rules import new_rule, next_edition
from chalicelib.seasons.editing.save_change import commit_change, noting, save_settings
from chalicelib.seasons.models import BonusField, Contents, Season, SeasonChanged
from chalicelib.seasons.points.event_points import SeasonScoring
from chalicelib.seasons.store import Head


@rereading
def create_season(ctx: Context, club_id: str, command: NewSeason) -> Season:
    club = club_for(ctx, club_id, Role.ADMIN)
    fields: list[BonusField] = []
    for number, wanted in enumerate(command.fields):
        fields.append(new_field(wanted, fields, at=f"fields.{number}.code"))
    season = Season(
        id=new_code(),
        club_id=club.id,
        scoring=SeasonScoring(base=command.base, rules=[new_rule(rule) for rule in command.rules]),
        fields=fields,
        **with_html(command.pick(SeasonDetails)),
    )
    _check_dates(season)
    return _found(ctx, season, OfSeason.CREATED_SEASON())


def _found(ctx: Context, season: Season, what: Deed, *actions: Action) -> Season:
    head = Head(season, Contents(season_id=season.id))
    saving = [store.save_season(season), store.list_under_club(season), *actions]
    commit_change(ctx, head, *saving, *noting(ctx, head, what))
    return season


@rereading
def edit_season(ctx: Context, season_id: str, command: SeasonChanges) -> Season:
    head = to_change(ctx, season_id, command.version)
    changes = with_html(command.changed(), head.season.description)
    if (base := changes.pop("base", None)) and base != head.season.scoring.base:
        changes |= next_edition(head.season, base=base)
    _check_dates(head.season.but(**changes))
    return save_settings(ctx, head, OfSeason.EDITED_SETTINGS(), **changes).season


def _check_dates(season: Season) -> None:
    if season.starts_on and season.ends_on and season.ends_on < season.starts_on:
        raise Invalid.at("ends_on", "ends_too_early", "The last day cannot come before the first.")


def show_season(ctx: Context, season_id: str) -> Season:
    season = store.get_head(ctx.table, season_id).season
    viewer_role(ctx, season)
    return season


def list_seasons(ctx: Context, club_id: str) -> list[Season]:
    """Those that the caller may see: the open ones first, and then the latest."""
    seasons = store.seasons_of_club(ctx.table, show_club(ctx, club_id).id)
    role = role_in(ctx, club_id)
    seasons.sort(key=lambda s: (not s.closed, s.starts_on or date.max, s.name), reverse=True)
    return [season for season in seasons if is_visible(season, role)]


@rereading
def copy_season(ctx: Context, season_id: str, command: CopySeason) -> Season:
    """The same rules a year later, with no events and no bonuses. Asking again gives the same
    copy, unless it is under another name."""
    season = administered(ctx, season_id).season
    if (made := next_year_of(ctx, season)) and command.name in (None, made.name):
        return made
    copy = season.but(
        id=new_code(),
        version=1,
        name=command.name or next_years_name(season.name),
        starts_on=season.starts_on and _a_year_after(season.starts_on),
        ends_on=season.ends_on and _a_year_after(season.ends_on),
        closed=False,
        next_year_id=None,
        scoring=season.scoring.but(edition=1),
        recomputed_with=None,
        decided_edition=1,
        series_ids=[],
    )
    remembering = store.save_season(season.revised(next_year_id=(made or copy).id))
    return _found(ctx, copy, OfSeason.COPIED(name=season.name), remembering)


def next_year_of(ctx: Context, season: Season) -> Season | None:
    return store.find_season(ctx.table, season.next_year_id) if season.next_year_id else None


def _a_year_after(day: date) -> date:
    return date(day.year + 1, day.month, min(day.day, 28) if day.month == 2 else day.day)


def next_years_name(name: str) -> str:
    """Grand Prix 2026/27 becomes Grand Prix 2027/28, and League 25/26 becomes League 26/27."""

    def later(years: re.Match[str]) -> str:
        short = f"{years[2]}{(int(years[3]) + 1) % 100:02}" if years[3] else ""
        return f"{int(years[1]) + 1}{short}"

    def short(years: re.Match[str]) -> str:
        is_a_season = int(years[3]) == int(years[1]) + 1
        return f"{years[3]}{years[2]}{(int(years[3]) + 1) % 100:02}" if is_a_season else years[0]

    moved = re.sub(r"(?<![0-9Uu])(20[0-9]{2})(?:([-–/])([0-9]{2}))?(?![0-9])", later, name)
    if moved == name:
        moved = re.sub(r"(?<![0-9Uu])([2-9][0-9])([-–/]['’]?)([0-9]{2})(?![0-9])", short, name)
    return moved if moved != name else f"{name[:100]} (next year)"


@rereading
def remove_season(ctx: Context, season_id: str) -> Season:
    """The job clears away the rest. Its tournaments stay."""
    head = administered(ctx, season_id)
    ctx.table.commit(*store.remove_head(head), post_job(ctx, SeasonChanged(season_id=season_id)))
    return head.season
