"""Makes the changes and withdrawals that the director accepted. Each is safe to repeat."""

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.registrations.commands import EntryChanges
from chalicelib.registrations.directing.edit_entry import edit_entry
from chalicelib.registrations.directing.withdraw import withdraw_entry
from chalicelib.registrations.store import find_entries
from chalicelib.rosters import store
from chalicelib.rosters.matching.changes import values_of
from chalicelib.rosters.models import SECTION, STATUS, FieldChange, Import, RowOutcome, Verdict
from chalicelib.sheets.spellings import LABELS
from chalicelib.tournaments.models import Tournament


def withdraw_missing(ctx: Context, roster: Import, entry_ids: list[str]) -> None:
    for entry in find_entries(ctx.table, roster.tournament_id, entry_ids):
        if entry.is_active:
            withdraw_entry(ctx, entry.tournament_id, entry.id)


@rereading
def update_entry(
    ctx: Context, tournament: Tournament, roster: Import, number: int, verdict: Verdict
) -> RowOutcome:
    if outcome := store.find_outcome(ctx.table, roster, number):
        return outcome
    try:
        _apply(ctx, tournament, verdict)
        outcome = RowOutcome(number=number, updated=True)
    except Stale:
        raise
    except (Conflict, Invalid) as refusal:
        outcome = RowOutcome(number=number, refusal=refusal.message)
    ctx.table.commit(store.save_outcome(roster, outcome))
    return outcome


def _apply(ctx: Context, tournament: Tournament, verdict: Verdict) -> None:
    entries = find_entries(ctx.table, tournament.id, [str(verdict.entered_as)])
    if not (entry := next((each for each in entries if each.status.is_listed), None)):
        raise Conflict("entry_deleted", "Their entry has been deleted since the review.")
    now = values_of(tournament, entry)
    # A change that a first try has made is not made twice. Two sections can have one name.
    left = [
        each
        for each in verdict.accepted
        if (
            entry.section_id != verdict.section_id
            if each.field == SECTION
            else now.get(each.field) != each.new
        )
    ]
    for each in left:
        if now.get(each.field, "") != each.old:
            message = f"Not updated: someone has changed {each.label} since the review."
            raise Conflict("changed_since_review", message)
    if edits := [each for each in left if each.field != STATUS]:
        edit_entry(ctx, tournament.id, entry.id, _as_command(verdict, edits), check_ids=False)
    if any(each.field == STATUS for each in left):
        withdraw_entry(ctx, tournament.id, entry.id)


def _as_command(verdict: Verdict, edits: list[FieldChange]) -> EntryChanges:
    values: dict[str, object] = {each.field: each.new for each in edits if each.field in LABELS}
    if values.pop(SECTION, None):
        values["section_id"] = verdict.section_id
    if "name" in values:
        values["name"] = verdict.player.name.family_first
    answers = {each.field: each.new for each in edits if each.field not in LABELS}
    return decode(EntryChanges, values | verdict.overrides | {"answers": answers})
