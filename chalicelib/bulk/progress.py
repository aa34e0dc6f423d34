"""What a change would do, and how far one has come."""

from collections import Counter
from collections.abc import Iterable, Mapping

from chalicelib.bulk import store
from chalicelib.bulk.commands import ChangeInBulk
from chalicelib.bulk.models import BulkStep, StepState
from chalicelib.bulk.start import plan_change
from chalicelib.bulk.views import BulkChangeView, BulkPreview, RefusedEntry
from chalicelib.bulk.wording import say_effects
from chalicelib.core.errors import NotFound
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.access import directed


def preview_change(ctx: Context, tournament_id: str, command: ChangeInBulk) -> BulkPreview:
    plan = plan_change(ctx, tournament_id, command)
    return BulkPreview(
        to_do=len(plan.affected),
        not_needed=sum(step.state is StepState.NOT_NEEDED for step in plan.steps),
        refused=_refusals(plan.steps, plan.entries),
        total=plan.total.decimal,
        summary=say_effects(plan),
    )


def show_change(ctx: Context, tournament_id: str, change_id: str) -> BulkChangeView:
    tournament = directed(ctx, tournament_id)
    if not (change := store.find_change(ctx.table, tournament_id, change_id)):
        raise NotFound("change")
    steps = list(store.list_steps(ctx.table, change))
    counts = Counter(step.state for step in steps)
    refused = find_entries(ctx.table, tournament_id, (s.entry_id for s in steps if s.reason))
    recorded = (step.cash.amount for step in steps if step.cash and step.state is StepState.DONE)
    return BulkChangeView.showing(
        change,
        status="done" if change.is_finished else "running",
        entries=len(steps),
        waiting=counts[StepState.WAITING],
        done=counts[StepState.DONE],
        not_needed=counts[StepState.NOT_NEEDED],
        refused=_refusals(steps, {each.id: each for each in refused if each.status.is_listed}),
        recorded=Money.total(recorded, tournament.currency).decimal,
    )


def _refusals(steps: Iterable[BulkStep], entries: Mapping[str, Entry | None]) -> list[RefusedEntry]:
    names = {entry.id: str(entry.player.name) for entry in entries.values() if entry}
    return [RefusedEntry.showing(s, name=names.get(s.entry_id)) for s in steps if s.reason]
