"""Narrowing a public list to one category.

The public page imports this at a cold start, so what only narrowing needs is imported there.
"""

from dataclasses import dataclass

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.errors import NotFound
from chalicelib.core.fields import Id
from chalicelib.core.models import Query, find
from chalicelib.gateways.context import Context
from chalicelib.prizes.models import Category
from chalicelib.prizes.plan import plan_of
from chalicelib.tournaments.models import Tournament


class InCategory(Query):
    category: Id | None = None


@dataclass(frozen=True)
class CategoryFilter:
    tournament: Tournament
    choices: list[Category]
    chosen: Category | None
    has_prizes: bool

    def entry_ids(self, ctx: Context) -> set[str] | None:
        """None when there is no category to narrow to."""
        if not self.chosen:
            return None
        from chalicelib.prizes.categories.category_players import category_players_of

        players = category_players_of(ctx, self.tournament).players(self.chosen)
        return {each.entry_id for each in players if each.member and each.entry_id}


def category_filter(ctx: Context, tournament: Tournament, chosen_id: str | None) -> CategoryFilter:
    """Only directors can choose a category whose members are not public."""
    plan = plan_of(ctx, tournament)
    choices = [each for each in plan.categories if each.is_public]
    if choices != plan.categories and has_role(ctx, tournament.club_id, Role.TD):
        choices = plan.categories
    chosen = find(choices, chosen_id)
    if chosen_id and not chosen:
        raise NotFound("category")
    return CategoryFilter(tournament, choices, chosen, has_prizes=bool(plan.lists))
