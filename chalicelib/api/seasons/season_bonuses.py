from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.prizes.commands import MoveInList
from chalicelib.seasons.commands import (
    BonusFieldChanges,
    EventBonusChanges,
    NewBonusField,
    NewOutsideBonus,
    OutsideBonusChanges,
    Recomputation,
    RuleChanges,
    RuleTrial,
)
from chalicelib.seasons.editing import (
    bonus_fields,
    edit_rules,
    event_bonuses,
    outside_bonuses,
    recompute,
)
from chalicelib.seasons.editing.bonus_sheet import EventBonuses
from chalicelib.seasons.editing.recompute import RecomputationPreview
from chalicelib.seasons.editing.try_rule import Trial, try_rule
from chalicelib.seasons.points.bonus_rules import NewRule
from chalicelib.seasons.views import BonusFieldView, OutsideBonusView, RuleView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.create("/seasons/{season_id}/fields", Access.ADMIN)
def add_bonus_field(ctx: Context, season_id: str, command: NewBonusField) -> BonusFieldView:
    return BonusFieldView.showing(bonus_fields.add_field(ctx, season_id, command))


@api.patch("/seasons/{season_id}/fields/{bonus_field_id}", Access.ADMIN)
def edit_bonus_field(
    ctx: Context, season_id: str, bonus_field_id: str, command: BonusFieldChanges
) -> BonusFieldView:
    return BonusFieldView.showing(bonus_fields.edit_field(ctx, season_id, bonus_field_id, command))


@api.delete("/seasons/{season_id}/fields/{bonus_field_id}", Access.ADMIN)
def remove_bonus_field(ctx: Context, season_id: str, bonus_field_id: str) -> None:
    """What was entered under it in events no longer counts."""
    bonus_fields.remove_field(ctx, season_id, bonus_field_id)


@api.create("/seasons/{season_id}/rules", Access.ADMIN)
def add_rule(ctx: Context, season_id: str, command: NewRule) -> RuleView:
    """It takes the lowest priority. Completed events keep their rules until recomputed."""
    return RuleView.of(edit_rules.add_rule(ctx, season_id, command))


@api.patch("/seasons/{season_id}/rules/{rule_id}", Access.ADMIN)
def edit_rule(ctx: Context, season_id: str, rule_id: str, command: RuleChanges) -> RuleView:
    return RuleView.of(edit_rules.edit_rule(ctx, season_id, rule_id, command))


@api.post("/seasons/{season_id}/rules/{rule_id}/move", Access.ADMIN, 204)
def move_rule(ctx: Context, season_id: str, rule_id: str, command: MoveInList) -> None:
    edit_rules.move_rule(ctx, season_id, rule_id, command)


@api.delete("/seasons/{season_id}/rules/{rule_id}", Access.ADMIN)
def remove_rule(ctx: Context, season_id: str, rule_id: str) -> None:
    edit_rules.remove_rule(ctx, season_id, rule_id)


@api.post("/seasons/{season_id}/rule-trials", Access.ADMIN)
def try_a_rule(ctx: Context, season_id: str, command: RuleTrial) -> Trial:
    """Reads a rule back as a sentence, and tries it on a past event. Nothing is saved."""
    return try_rule(ctx, season_id, command)


@api.get("/seasons/{season_id}/recomputation", Access.ADMIN)
def preview_recomputation(ctx: Context, season_id: str) -> RecomputationPreview:
    """What would change if every completed event were scored by today's rules."""
    return recompute.preview_recomputation(ctx, season_id)


@api.post("/seasons/{season_id}/recomputation", Access.ADMIN, 204)
def decide_recomputation(ctx: Context, season_id: str, command: Recomputation) -> None:
    recompute.decide_recomputation(ctx, season_id, command)


@api.get("/seasons/{season_id}/events/{tournament_id}/bonuses", Access.ADMIN)
def show_event_bonuses(ctx: Context, season_id: str, tournament_id: str) -> EventBonuses:
    return event_bonuses.show_bonuses(ctx, season_id, tournament_id)


@api.patch("/seasons/{season_id}/events/{tournament_id}/bonuses", Access.ADMIN)
def save_event_bonuses(
    ctx: Context, season_id: str, tournament_id: str, command: EventBonusChanges
) -> EventBonuses:
    """All or nothing. Cells and switches that are left out stay as they are."""
    event_bonuses.save_bonuses(ctx, season_id, tournament_id, command)
    return event_bonuses.show_bonuses(ctx, season_id, tournament_id)


@api.get("/seasons/{season_id}/outside-bonuses", Access.ADMIN)
def list_outside_bonuses(ctx: Context, season_id: str) -> Listing[OutsideBonusView]:
    return Listing(items=outside_bonuses.list_outside_bonuses(ctx, season_id))


@api.create("/seasons/{season_id}/outside-bonuses", Access.ADMIN)
def add_outside_bonus(ctx: Context, season_id: str, command: NewOutsideBonus) -> OutsideBonusView:
    return outside_bonuses.add_outside_bonus(ctx, season_id, command)


@api.patch("/seasons/{season_id}/outside-bonuses/{bonus_id}", Access.ADMIN)
def edit_outside_bonus(
    ctx: Context, season_id: str, bonus_id: str, command: OutsideBonusChanges
) -> OutsideBonusView:
    return outside_bonuses.edit_outside_bonus(ctx, season_id, bonus_id, command)


@api.delete("/seasons/{season_id}/outside-bonuses/{bonus_id}", Access.ADMIN)
def remove_outside_bonus(ctx: Context, season_id: str, bonus_id: str) -> None:
    outside_bonuses.remove_outside_bonus(ctx, season_id, bonus_id)
