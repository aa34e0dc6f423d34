"""Awards are worked out afresh from players' details, so erasing those must not move a prize."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.players.models import Gender
from chalicelib.prizes import store
from chalicelib.prizes.categories.who_is_in import Candidate
from chalicelib.prizes.models import Category, ListKind, PrizeList, PrizePlan
from chalicelib.registrations.models import Entry
from chalicelib.standings.current import standings_of
from chalicelib.tournaments.models import Tournament

_NO_REASON = "the reason has been erased"


def erasing_from_prizes(ctx: Context, tournament: Tournament, entry: Entry) -> list[Action]:
    """To commit with the erasure. The entry stays in its categories, and loses what was written
    about it."""
    plan, actions = store.get_plan(ctx.table, tournament.id), []
    if plan.version:
        lines = (
            each for each in standings_of(ctx, tournament).players if each.entry_id == entry.id
        )
        candidate = next(map(Candidate.placed, lines), Candidate.entered(tournament, entry))
        if (kept := _keeping(tournament, plan, candidate)) != plan:
            actions += store.save_plan(kept.revised())
    for line in store.list_payouts(ctx.table, tournament.id):
        if line.competitor_id == entry.id:
            blank = line.revised(name=None, seen_as=None, note=None)
            actions += store.save_payout(tournament.club_id, blank)
    return actions


def _keeping(tournament: Tournament, plan: PrizePlan, candidate: Candidate) -> PrizePlan:
    entry_id, traits = candidate.entry_id, candidate.traits

    def category(each: Category) -> Category:
        is_in = not each.by_hand and each.criteria.admits(traits, tournament.starts_on)
        return each.but(erased_ids=[*each.erased_ids, entry_id]) if is_in else each

    def prize_list(each: PrizeList) -> PrizeList:
        is_in = each.kind is ListKind.BEST_FEMALE and traits.gender == Gender.FEMALE
        return each.but(erased_ids=[*each.erased_ids, entry_id]) if is_in else each

    return plan.but(
        categories=[*map(category, plan.categories)],
        lists=[*map(prize_list, plan.lists)],
        exclusions=[
            e.but(reason=_NO_REASON, seen_as=None) if e.id == entry_id else e
            for e in plan.exclusions
        ],
    )
