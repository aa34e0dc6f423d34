"""Bonus fields and automatic rules, and what changing them does to completed events."""

from typing import Any

from pydantic import Field

from chalicelib.core.fields import Line
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.pages.seasons.frame import follow_as_admin, season_page, versioned, with_dates
from chalicelib.prizes.commands import MoveInList
from chalicelib.seasons.commands import (
    BonusFieldChanges,
    NewBonusField,
    Recomputation,
    RuleChanges,
    RuleTrial,
)
from chalicelib.seasons.editing import bonus_fields, edit_rules, recompute
from chalicelib.seasons.editing.try_rule import past_events, try_rule
from chalicelib.seasons.models import BonusField
from chalicelib.seasons.points.bonus_rules import NewRule
from chalicelib.seasons.views import BonusFieldView, RuleView
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)


class RuleToTry(RuleTrial):
    """One form both tries a rule and saves it."""

    version: int | None = None


class RuleToSave(RuleToTry):
    name: Line = Field(title="rule's name")


@pages.get("/seasons/{season_id}/rules", Access.ADMIN)
def rule_list(ctx: Context, season_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    rules = [RuleView.of(rule) for rule in followed.season.scoring.rules]
    return season_page(ctx, followed, "rules", rules=rules)


@pages.get("/seasons/{season_id}/new-rule", Access.ADMIN)
def new_rule(ctx: Context, season_id: str) -> Page:
    form = {"who": "all", "match": "all", "bonus": "1", "stacks": True, "min_gap": 100}
    return _rule_page(ctx, season_id, form, RuleTrial.model_validate(form))


@pages.get("/seasons/{season_id}/rules/{rule_id}", Access.ADMIN)
def rule_form(ctx: Context, season_id: str, rule_id: str) -> Page:
    season = follow_as_admin(ctx, season_id).season
    form = season.rule(rule_id).model_dump(mode="json", exclude={"id"}) | {"rule_id": rule_id}
    trial = RuleTrial.model_validate(form)
    return _rule_page(ctx, season_id, form | {"version": season.version}, trial)


def _its_form(ctx: Context, season_id: str, typed: dict[str, Any]) -> Page:
    rule_id = typed.get("rule_id")
    return rule_form(ctx, season_id, str(rule_id)) if rule_id else new_rule(ctx, season_id)


@pages.post("/seasons/{season_id}/try-rule", Access.ADMIN, shown_by=_its_form)
def try_it(ctx: Context, season_id: str, command: RuleToTry, typed: dict[str, Any]) -> Page:
    return _rule_page(ctx, season_id, typed, command)


def _rule_page(ctx: Context, season_id: str, form: dict[str, Any], rule: RuleTrial) -> Page:
    followed = follow_as_admin(ctx, season_id)
    past = with_dates(past_events(ctx, followed.season.club_id))
    return season_page(ctx, followed, "rule", form, past=past, trial=try_rule(ctx, season_id, rule))


@pages.post("/seasons/{season_id}/rules", Access.ADMIN, shown_by=_its_form)
def save_rule(ctx: Context, season_id: str, command: RuleToSave) -> Redirect:
    if command.rule_id:
        changes = RuleChanges(version=command.version, **command.pick(NewRule))
        edit_rules.edit_rule(ctx, season_id, command.rule_id, changes)
    else:
        edit_rules.add_rule(ctx, season_id, command)
    return Redirect(f"/seasons/{season_id}/rules", f"Saved {command.name}.")


@pages.post("/seasons/{season_id}/rules/{rule_id}/move", Access.ADMIN, shown_by=rule_list)
def move_rule(ctx: Context, season_id: str, rule_id: str, command: MoveInList) -> Redirect:
    edit_rules.move_rule(ctx, season_id, rule_id, command)
    return Redirect(f"/seasons/{season_id}/rules#rule-{rule_id}")


@pages.post("/seasons/{season_id}/rules/{rule_id}/remove", Access.ADMIN, shown_by=rule_form)
def remove_rule(ctx: Context, season_id: str, rule_id: str) -> Redirect:
    edit_rules.remove_rule(ctx, season_id, rule_id)
    return Redirect(f"/seasons/{season_id}/rules", "The rule is removed.")


@pages.get("/seasons/{season_id}/recompute", Access.ADMIN)
def recomputation(ctx: Context, request: Request, season_id: str) -> Page:
    preview = recompute.preview_recomputation(ctx, season_id)
    followed, shown = follow_as_admin(ctx, season_id), paged(preview.players, request)
    return season_page(ctx, followed, "recompute", preview=preview, shown=shown)


@pages.post("/seasons/{season_id}/recompute", Access.ADMIN, shown_by=recomputation)
def decide(ctx: Context, season_id: str, command: Recomputation) -> Redirect:
    recompute.decide_recomputation(ctx, season_id, command)
    outcome = "are recomputed" if command.recompute else "keep their points"
    return Redirect(f"/seasons/{season_id}", f"The completed events {outcome}.")


@pages.post("/seasons/{season_id}/fields", Access.ADMIN, shown_by=rule_list)
def add_field(ctx: Context, season_id: str, command: NewBonusField) -> Redirect:
    field = bonus_fields.add_field(ctx, season_id, command)
    return Redirect(_page_of(season_id, field), f"Added {field.name}.")


@pages.get("/seasons/{season_id}/fields/{bonus_field_id}", Access.ADMIN)
def field_form(ctx: Context, season_id: str, bonus_field_id: str) -> Page:
    followed = follow_as_admin(ctx, season_id)
    field = BonusFieldView.showing(followed.season.field(bonus_field_id))
    return season_page(ctx, followed, "field", versioned(field, followed), field=field)


@pages.post("/seasons/{season_id}/fields/{bonus_field_id}", Access.ADMIN, shown_by=field_form)
def save_field(
    ctx: Context, season_id: str, bonus_field_id: str, command: BonusFieldChanges
) -> Redirect:
    field = bonus_fields.edit_field(ctx, season_id, bonus_field_id, command)
    return Redirect(_page_of(season_id, field), "Saved.")


@pages.post(
    "/seasons/{season_id}/fields/{bonus_field_id}/remove", Access.ADMIN, shown_by=field_form
)
def remove_field(ctx: Context, season_id: str, bonus_field_id: str) -> Redirect:
    field = bonus_fields.remove_field(ctx, season_id, bonus_field_id)
    return Redirect(_page_of(season_id, field), f"{field.name} is removed.")


def _page_of(season_id: str, field: BonusField) -> str:
    return f"/seasons/{season_id}/{'outside' if field.outside else 'rules'}"
