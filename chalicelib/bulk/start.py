"""A director ticks entries, sees what an action would do to them, and starts it."""

from chalicelib.bulk import store
from chalicelib.bulk.commands import ChangeInBulk, Ticked
from chalicelib.bulk.models import (
    BulkAction,
    BulkChange,
    BulkPart,
    BulkStep,
    CarryOutBulkChange,
    StepState,
)
from chalicelib.bulk.planning import BulkPlan, check_request
from chalicelib.core.errors import Invalid
from chalicelib.core.ids import digest, new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.announcements import announcing
from chalicelib.notifications.commands import Announce
from chalicelib.outbox.post import post_job
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.registrations.billing import check_was_seen
from chalicelib.registrations.directing.lists import for_directors
from chalicelib.registrations.directing.search import fits
from chalicelib.registrations.models import Entry
from chalicelib.registrations.refund_rule import refund_on_withdrawing
from chalicelib.registrations.store import get_desk, list_entries
from chalicelib.tournaments.access import directed

STEPS_PER_JOB = 50


def ticked_entries(ctx: Context, tournament_id: str, ticked: Ticked) -> dict[str, Entry | None]:
    """In the order that they entered, which decides who gets a section's last seats."""
    visible = for_directors(ctx, tournament_id)
    found: dict[str, Entry | None] = dict.fromkeys(ticked.entry_ids)
    matches = fits(visible, ticked.matching) if ticked.matching else None
    for entry in list_entries(ctx.table, tournament_id):
        if entry.id in found or (matches and matches(entry)):
            found[entry.id] = entry
    return dict(sorted(found.items()))


def plan_change(ctx: Context, tournament_id: str, command: ChangeInBulk) -> BulkPlan:
    tournament = directed(ctx, tournament_id)
    check_request(tournament, command)
    if not (command.entry_ids or command.matching):
        raise Invalid.at("entry_ids", "required", "Select at least one player.")
    entries = ticked_entries(ctx, tournament_id, command)
    is_mail = command.action is BulkAction.EMAIL
    stopped = stopped_among(ctx, (each.email for each in entries.values() if each and is_mail))
    desk = get_desk(ctx.table, tournament_id)
    leaving = filter(None, entries.values()) if command.action is BulkAction.WITHDRAW else []
    to_cards = refund_on_withdrawing(ctx, tournament, *leaving)
    return BulkPlan(tournament, command, entries, desk, stopped, ctx.now(), to_cards)


def find_repeated(ctx: Context, tournament_id: str, command: ChangeInBulk) -> BulkChange | None:
    """What this very request started before."""
    directed(ctx, tournament_id)
    return store.find_change(ctx.table, tournament_id, _id_for(command)) if command.key else None


def _id_for(command: ChangeInBulk) -> str:
    return digest(command.model_dump_json())[:24] if command.key else new_id()


@rereading
def start_change(ctx: Context, tournament_id: str, command: ChangeInBulk) -> BulkChange:
    if earlier := find_repeated(ctx, tournament_id, command):
        return earlier
    plan = plan_change(ctx, tournament_id, command)
    check_was_seen(command.expected_total, plan.total)
    is_mail = command.action is BulkAction.EMAIL
    parts = _in_parts([*map(_as_sent, plan.steps)] if is_mail else plan.steps)
    change = BulkChange(
        id=_id_for(command),
        tournament_id=tournament_id,
        director=ctx.require_actor(),
        started_at=ctx.now(),
        desk_round=plan.desk.round,
        plan_id=new_id(),
        parts=len(parts),
        parts_done=len(parts) if is_mail or not plan.affected else 0,
        **command.model_dump(include=set(BulkChange.model_fields)),
    )
    job = CarryOutBulkChange(tournament_id=tournament_id, change_id=change.id)
    following = [] if change.is_finished else [post_job(ctx, job)]
    if is_mail:  # one announcement, so that a parent of three gets one letter
        letter = Announce.model_validate(
            command.model_dump(include={"subject", "message"})
            | {"no_shows_too": True, "waitlist_too": True}
        )
        following = announcing(ctx, plan.tournament, letter, [each.id for each in plan.affected])
    ctx.table.put_many([store.save_part(change, part) for part in parts])
    ctx.table.commit(store.save_change(change), *following)
    return change


def _as_sent(step: BulkStep) -> BulkStep:
    return step.but(state=StepState.DONE) if step.state is StepState.WAITING else step


def _in_parts(steps: list[BulkStep]) -> list[BulkPart]:
    return [
        BulkPart(number=number, steps=steps[start : start + STEPS_PER_JOB])
        for number, start in enumerate(range(0, len(steps), STEPS_PER_JOB))
    ]
