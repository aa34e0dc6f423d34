"""Awards are worked out afresh from players' details, so erasing those must not move a prize."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.jobs import PlayerErased
from chalicelib.players.models import ERASED_NAME, Gender, PlayerDetails
from chalicelib.players.names import PersonName
from chalicelib.prizes import store
from chalicelib.prizes.categories.who_is_in import Candidate
from chalicelib.prizes.models import LINE, Category, ListKind, PrizeList, PrizePlan, SeenAs
from chalicelib.registrations.models import Entry
from chalicelib.standings.current import standings_of
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import list_of_club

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
        day = each.age_on or tournament.starts_on
        is_in = not each.by_hand and each.criteria.admits(traits, day)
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


def erase_from_payouts(ctx: Context, job: PlayerErased) -> None:
    """Those of a line of results that has no entry. It is still known by its start and rating."""
    for tournament in list_of_club(ctx.table, job.club_id):
        _erase_lines(ctx, job, tournament)


@rereading
def _erase_lines(ctx: Context, job: PlayerErased, tournament: Tournament) -> None:
    def unnamed(competitor_id: str, seen_as: SeenAs | None) -> SeenAs | None:
        if not seen_as or not competitor_id.startswith(LINE):
            return None
        is_them = job.is_about(
            PlayerDetails(name=PersonName(family=seen_as.name)), None, tournament.id
        )
        return seen_as.but(name=str(ERASED_NAME)) if is_them else None

    for line in store.list_payouts(ctx.table, tournament.id):
        if seen_as := unnamed(line.competitor_id, line.seen_as):
            blank = line.revised(name=seen_as.name, seen_as=seen_as, note=None)
            ctx.table.commit(*store.save_payout(tournament.club_id, blank))
    plan = store.get_plan(ctx.table, tournament.id)
    exclusions = [
        each.but(reason=_NO_REASON, seen_as=seen)
        if (seen := unnamed(each.id, each.seen_as))
        else each
        for each in plan.exclusions
    ]
    if exclusions != plan.exclusions:
        ctx.table.commit(*store.save_plan(plan.revised(exclusions=exclusions)))
