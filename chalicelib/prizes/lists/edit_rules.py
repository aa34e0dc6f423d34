"""The rules that all of a tournament's prize lists follow, and who is excluded from them."""

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.models import find, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.prizes import OfPrizes
from chalicelib.prizes import store
from chalicelib.prizes.commands import NewExclusion, PrizeRuleChanges
from chalicelib.prizes.models import MOST_EXCLUSIONS, Exclusion
from chalicelib.prizes.plan import note, open_plan, saving
from chalicelib.prizes.views import ExclusionView, PrizeRulesView
from chalicelib.prizes.winners.competitors import names_of_competitors


@rereading
def edit_rules(ctx: Context, tournament_id: str, command: PrizeRuleChanges) -> PrizeRulesView:
    _, plan = open_plan(ctx, tournament_id)
    plan.check_version(command.version)
    plan = plan.but(**command.changed())
    ctx.table.commit(*saving(ctx, plan, OfPrizes.CHANGED_RULES()))
    return PrizeRulesView.showing(plan.revised())


def list_exclusions(ctx: Context, tournament_id: str) -> list[ExclusionView]:
    tournament, plan = open_plan(ctx, tournament_id)
    names = names_of_competitors(ctx, tournament) if plan.exclusions else {}
    return [ExclusionView.of(each, names) for each in plan.exclusions]


@rereading
def exclude(ctx: Context, tournament_id: str, command: NewExclusion) -> ExclusionView:
    """Excluding somebody again replaces the reason."""
    tournament, plan = open_plan(ctx, tournament_id)
    names = names_of_competitors(ctx, tournament)
    if command.competitor_id not in names:
        raise Invalid.at("competitor_id", "unknown_player", "Choose one of the players.")
    exclusion = Exclusion(id=command.competitor_id, reason=command.reason)
    exclusions = [*without(plan.exclusions, exclusion), exclusion]
    if len(exclusions) > MOST_EXCLUSIONS:
        raise Conflict("limit_reached", f"At most {MOST_EXCLUSIONS} players can be excluded.")
    ctx.table.commit(
        *store.save_plan(plan.revised(exclusions=exclusions)),
        note(ctx, tournament.id, OfPrizes.EXCLUDED(private=exclusion.reason), exclusion.id),
    )
    return ExclusionView.of(exclusion, names)


@rereading
def readmit(ctx: Context, tournament_id: str, competitor_id: str) -> None:
    tournament, plan = open_plan(ctx, tournament_id)
    if not (exclusion := find(plan.exclusions, competitor_id)):
        raise NotFound("exclusion")
    ctx.table.commit(
        *store.save_plan(plan.revised(exclusions=without(plan.exclusions, exclusion))),
        note(ctx, tournament.id, OfPrizes.READMITTED(), exclusion.id),
    )
