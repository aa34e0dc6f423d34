"""The record of who changed a tournament's results, and when."""

from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.history.deeds import Deed
from chalicelib.history.results import OfBoard
from chalicelib.registrations.models import Activity
from chalicelib.registrations.store import list_activity, save_activity
from chalicelib.results import store
from chalicelib.results.models import ResultsProgress
from chalicelib.tournaments.access import directed

_SUBJECT = "results"
_BOARDS = "boards"  # apart, since there is a line for every game
_OF_A_BOARD = {kind.stored_as for kind in OfBoard}


def recording(
    ctx: Context, progress: ResultsProgress, what: Deed, **changes: object
) -> list[Action]:
    """Goes with every change, and fails if there has been another since `progress` was read."""
    actor = ctx.require_actor()
    activity = Activity(
        id=new_id(),
        tournament_id=progress.tournament_id,
        subject_id=_BOARDS if what.kind in _OF_A_BOARD else _SUBJECT,
        deed=what,
        by=actor.label,
        by_account_id=actor.id,
        at=ctx.now(),
    )
    return [store.save_progress(progress.revised(**changes)), save_activity(activity)]


def history_of(ctx: Context, tournament_id: str) -> list[Activity]:
    return list(list_activity(ctx.table, directed(ctx, tournament_id).id, _SUBJECT))


def history_of_boards(ctx: Context, tournament_id: str) -> list[Activity]:
    return list(list_activity(ctx.table, directed(ctx, tournament_id).id, _BOARDS))
