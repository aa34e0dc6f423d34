"""What every use case that changes a prize plan starts from, and how it ends."""

from datetime import timedelta
from decimal import Decimal

from chalicelib.clubs.models import RuleBook
from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.outbox.post import post_job
from chalicelib.prizes import store
from chalicelib.prizes.awarding.terms import PrizeRules
from chalicelib.prizes.models import PrizePlan
from chalicelib.registrations.models import Activity
from chalicelib.registrations.store import list_activity, save_activity
from chalicelib.results.models import TellPlayers
from chalicelib.results.store import get_progress
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament

_SUBJECT = "prizes"
_TIME_TO_FINISH = timedelta(minutes=15)  # so that several edits make one correction to the winners


def open_plan(ctx: Context, tournament_id: str) -> tuple[Tournament, PrizePlan]:
    """For one of the tournament's directors and nobody else."""
    tournament = directed(ctx, tournament_id)
    return tournament, plan_of(ctx, tournament)


@rereading
def plan_of(ctx: Context, tournament: Tournament) -> PrizePlan:
    plan = store.get_plan(ctx.table, tournament.id)
    is_us = not plan.version and tournament.rule_book is RuleBook.USCHESS
    return plan.but(rules=PrizeRules.USCHESS) if is_us else plan


def saving(ctx: Context, plan: PrizePlan, what: Deed) -> list[Action]:
    return [*storing(ctx, plan), note(ctx, plan.tournament_id, what)]


def storing(ctx: Context, plan: PrizePlan) -> list[Action]:
    """After completion, the winners have been told what they won."""
    actions = store.save_plan(plan.revised())
    if get_progress(ctx.table, plan.tournament_id).completed_at:
        job = TellPlayers(tournament_id=plan.tournament_id)
        actions.append(post_job(ctx, job, after=_TIME_TO_FINISH))
    return actions


def note(ctx: Context, tournament_id: str, what: Deed, about: str = _SUBJECT) -> Action:
    """What concerns one player is noted under their entry, so that it needs no name."""
    actor = ctx.require_actor()
    activity = Activity(
        id=new_id(),
        tournament_id=tournament_id,
        subject_id=about,
        deed=what,
        by=actor.label,
        by_account_id=actor.id,
        at=ctx.now(),
    )
    return save_activity(activity)


def history_of(ctx: Context, tournament: Tournament) -> list[Activity]:
    return list(list_activity(ctx.table, tournament.id, _SUBJECT))


def in_minor_units(amount: Decimal, tournament: Tournament, field: str) -> int:
    return Money.typed(amount, tournament.currency, field=field).minor
