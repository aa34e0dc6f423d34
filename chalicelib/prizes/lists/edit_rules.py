"""The rules that all of a tournament's prize lists follow, and who is excluded from them."""

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.models import find, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.prizes import OfPrizes
from chalicelib.prizes.commands import NewExclusion, NewSectionTarget, PrizeRuleChanges
from chalicelib.prizes.models import MOST_EXCLUSIONS, Exclusion, PrizePlan, SectionTarget
from chalicelib.prizes.plan import note, open_plan, saving, storing
from chalicelib.prizes.views import ExclusionView, PrizeRulesView
from chalicelib.prizes.winners.competitors import Competitors
from chalicelib.registrations.store import list_entries
from chalicelib.standings.current import standings_of
from chalicelib.tournaments.models import Tournament


@rereading
def edit_rules(ctx: Context, tournament_id: str, command: PrizeRuleChanges) -> PrizeRulesView:
    tournament, plan = open_plan(ctx, tournament_id)
    plan.check_version(command.version)
    changed = command.changed()
    if "section_targets" in changed:
        changed["section_targets"] = _targets(tournament, command.section_targets)
    plan = plan.but(**changed)
    ctx.table.commit(*saving(ctx, plan, OfPrizes.CHANGED_RULES()))
    return PrizeRulesView.of(tournament, plan.revised())


def _targets(tournament: Tournament, typed: list[NewSectionTarget]) -> list[SectionTarget]:
    targets: dict[str, SectionTarget] = {}
    for row, each in enumerate(typed):
        at = f"section_targets.{row}"
        if each.target:
            section = tournament.section(each.section_id, field=f"{at}.section_id")
            if section.id in targets:
                raise Invalid.at(f"{at}.section_id", "duplicate", f"{section.name} is here twice.")
            targets[section.id] = SectionTarget(**dict(each))
    return list(targets.values())


def names_of_competitors(ctx: Context, tournament: Tournament, plan: PrizePlan) -> dict[str, str]:
    return _names(ctx, tournament, Competitors(standings_of(ctx, tournament), plan))


def _names(ctx: Context, tournament: Tournament, competitors: Competitors) -> dict[str, str]:
    """Entries count even before there are results, so that they can be excluded in advance."""
    entered = {entry.id: str(entry.player.name) for entry in list_entries(ctx.table, tournament.id)}
    return entered | competitors.names()


def _excluded(plan: PrizePlan, competitors: Competitors) -> dict[str, Exclusion]:
    """By the id that each competitor has now."""
    return {competitors.id_now(each.id, each.seen_as): each for each in plan.exclusions}


def list_exclusions(ctx: Context, tournament_id: str) -> list[ExclusionView]:
    tournament, plan = open_plan(ctx, tournament_id)
    if not plan.exclusions:
        return []
    competitors = Competitors(standings_of(ctx, tournament), plan)
    names = _names(ctx, tournament, competitors)
    return [
        ExclusionView.of(each, names.get(competitors.id_now(each.id, each.seen_as)))
        for each in plan.exclusions
    ]


@rereading
def exclude(ctx: Context, tournament_id: str, command: NewExclusion) -> ExclusionView:
    """Excluding somebody again replaces the reason."""
    tournament, plan = open_plan(ctx, tournament_id)
    competitors, key = Competitors(standings_of(ctx, tournament), plan), command.competitor_id
    if not (name := _names(ctx, tournament, competitors).get(key)):
        raise Invalid.at("competitor_id", "unknown_player", "Choose one of the players.")
    exclusion = Exclusion(id=key, reason=command.reason, seen_as=competitors.seen_as(key))
    if earlier := _excluded(plan, competitors).get(key):
        exclusion = exclusion.but(id=earlier.id)
    exclusions = [*without(plan.exclusions, exclusion), exclusion]
    if len(exclusions) > MOST_EXCLUSIONS:
        raise Conflict("limit_reached", f"At most {MOST_EXCLUSIONS} players can be excluded.")
    ctx.table.commit(
        *storing(ctx, plan.but(exclusions=exclusions)),
        note(ctx, tournament.id, OfPrizes.EXCLUDED(private=exclusion.reason), exclusion.id),
    )
    return ExclusionView.of(exclusion, name)


@rereading
def readmit(ctx: Context, tournament_id: str, competitor_id: str) -> None:
    tournament, plan = open_plan(ctx, tournament_id)
    if not (exclusion := find(plan.exclusions, competitor_id)):
        raise NotFound("exclusion")
    ctx.table.commit(
        *storing(ctx, plan.but(exclusions=without(plan.exclusions, exclusion))),
        note(ctx, tournament.id, OfPrizes.READMITTED(), exclusion.id),
    )
