"""Entering bonuses: those of one event, and those from outside tournaments."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from chalicelib.core.decoding import decode
from chalicelib.core.fields import Id
from chalicelib.core.models import Changes
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.pages.seasons.frame import follow_as_admin, season_page
from chalicelib.seasons.commands import (
    EventBonusChanges,
    LeaderboardSearch,
    NewBonusField,
    NewOutsideBonus,
    OutsideBonusChanges,
)
from chalicelib.seasons.editing import bonus_fields, event_bonuses, outside_bonuses
from chalicelib.seasons.models import Season, one_of
from chalicelib.seasons.points.decimals import Tenths, rounded
from chalicelib.seasons.points.sentences import say_points
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

_EVENT = "/seasons/{season_id}/events/{tournament_id}/bonuses"
_OUTSIDE = "/seasons/{season_id}/outside"

Cell = Annotated[Tenths | None, BeforeValidator(lambda typed: str(typed).strip() or None)]


class TypedBonuses(Changes):
    """A column is "_" and a field's code, since a form takes a bare number for a row's. The
    Extra bonus has no code."""

    values: dict[Id, dict[Id, Cell]] = {}  # by entry id, then by column
    fields: dict[Id, bool] = {}
    rules: dict[Id, bool] = {}

    def as_changes(self) -> EventBonusChanges:
        cells = [
            {"entry_id": entry_id, "field": column[1:], "value": value}
            for entry_id, row in self.values.items()
            for column, value in row.items()
        ]
        fields = {column[1:]: is_on for column, is_on in self.fields.items()}
        changes = {"cells": cells, "fields": fields, "rules": self.rules, "version": self.version}
        return decode(EventBonusChanges, changes)


@pages.get(_EVENT, Access.ADMIN)
def event_form(
    ctx: Context, request: Request, season_id: str, tournament_id: str, query: LeaderboardSearch
) -> Page:
    sheet = event_bonuses.show_bonuses(ctx, season_id, tournament_id)
    shown = paged([row for row in sheet.rows if query.finds(row.name)], request)
    saved = {
        row.entry_id: {"_": row.extra, **{f"_{code}": each for code, each in row.manual.items()}}
        for row in shown.items
    }
    form = {
        "values": saved,
        "fields": {f"_{field.code}": field.enabled for field in sheet.fields},
        "rules": {rule.id: rule.enabled for rule in sheet.rules},
        "version": sheet.version,
        "q": query.q,
    }
    followed = follow_as_admin(ctx, season_id)
    return season_page(
        ctx, followed, "bonuses", form, sheet=sheet, shown=shown, saved=saved, rounded=rounded
    )


@pages.post(_EVENT, Access.ADMIN, shown_by=event_form)
def save_event(ctx: Context, season_id: str, tournament_id: str, command: TypedBonuses) -> Redirect:
    changed = event_bonuses.save_bonuses(ctx, season_id, tournament_id, command.as_changes())
    notice = "The bonuses are saved." if changed else "Nothing was changed."
    return Redirect(f"/seasons/{season_id}/events", notice)


@pages.get(_OUTSIDE, Access.ADMIN)
def outside_list(ctx: Context, request: Request, season_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    club_id = followed.season.club_id
    return season_page(
        ctx,
        followed,
        "outside",
        {"awarded_on": outside_bonuses.today_at(ctx, club_id)},
        shown=paged(outside_bonuses.list_outside_bonuses(ctx, season_id), request),
        **_choices(ctx, followed.season),
    )


def _choices(ctx: Context, season: Season, chosen: str | None = None) -> dict[str, Any]:
    players = outside_bonuses.players_to_choose_from(ctx, season.id)
    return {
        "players": [(p.id, p.name.family_first) for p in players if p.is_listed or p.id == chosen],
        "kinds": [(field.code, field.name) for field in season.outside_fields],
    }


@pages.post(_OUTSIDE, Access.ADMIN, shown_by=outside_list)
def add_outside(ctx: Context, season_id: str, command: NewOutsideBonus) -> Redirect:
    bonus = outside_bonuses.add_outside_bonus(ctx, season_id, command)
    notice = f"Gave {bonus.player_name} {say_points(bonus.value)}."
    if bonus.outside_dates:
        notice += " It is dated outside the season, and counts even so."
    return Redirect(f"/seasons/{season_id}/outside", notice)


@pages.post("/seasons/{season_id}/outside-fields", Access.ADMIN, shown_by=outside_list)
def add_outside_field(ctx: Context, season_id: str, command: NewBonusField) -> Redirect:
    field = bonus_fields.add_field(ctx, season_id, command.but(outside=True))
    return Redirect(f"/seasons/{season_id}/outside", f"Added {field.name}.")


@pages.get(_OUTSIDE + "/{bonus_id}", Access.ADMIN)
def outside_form(ctx: Context, season_id: str, bonus_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    bonus = one_of(outside_bonuses.list_outside_bonuses(ctx, season_id), bonus_id, "bonus")
    choices = _choices(ctx, followed.season, bonus.player_id)
    return season_page(ctx, followed, "outside_bonus", bonus, bonus=bonus, **choices)


@pages.post(_OUTSIDE + "/{bonus_id}", Access.ADMIN, shown_by=outside_form)
def save_outside(
    ctx: Context, season_id: str, bonus_id: str, command: OutsideBonusChanges
) -> Redirect:
    outside_bonuses.edit_outside_bonus(ctx, season_id, bonus_id, command)
    return Redirect(f"/seasons/{season_id}/outside", "Saved.")


@pages.post(_OUTSIDE + "/{bonus_id}/remove", Access.ADMIN, shown_by=outside_form)
def remove_outside(ctx: Context, season_id: str, bonus_id: str) -> Redirect:
    outside_bonuses.remove_outside_bonus(ctx, season_id, bonus_id)
    return Redirect(f"/seasons/{season_id}/outside", "The bonus is removed.")
