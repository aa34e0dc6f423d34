"""The director accepts what a newer file would change, and whom it would withdraw."""

from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.rosters import store
from chalicelib.rosters.access import import_in_review
from chalicelib.rosters.batches import with_rows
from chalicelib.rosters.commands import AcceptUpdates
from chalicelib.rosters.models import Import, RosterRow, Verdict
from chalicelib.rosters.review.look_ups import start_looking_up
from chalicelib.rosters.review.review_rows import matcher_for

_MOST_WITHDRAWALS = 1000  # their ids are in one item


@rereading
def accept_updates(ctx: Context, import_id: str, command: AcceptUpdates) -> Import:
    """Nothing happens to an entry until Import is pressed."""
    roster = import_in_review(ctx, import_id)
    matcher = matcher_for(ctx, roster)
    missing = [entry.id for entry in matcher.missing]
    for entry_id in {each for each, wanted in command.withdraw.items() if wanted} - {*missing}:
        message = "That player is not one of those who are no longer in the file."
        raise Invalid.at(f"withdraw.{entry_id}", "not_missing", message)
    wanted = dict.fromkeys(roster.withdrawing, True)
    if command.accept in ("all", "withdrawals", "none"):
        wanted = dict.fromkeys(missing, command.accept != "none")
    wanted |= command.withdraw
    roster = roster.revised(withdrawing=[each for each in missing if wanted.get(each)])
    if len(roster.withdrawing) > _MOST_WITHDRAWALS:
        message = f"One import can withdraw at most {_MOST_WITHDRAWALS:,} players."
        raise Invalid.at("accept", "limit_reached", message)
    following = []
    if command.accept in ("all", "changes", "none"):
        rows = (_with_all(*each, command.accept != "none") for each in matcher.verdicts())
        roster = with_rows(ctx, roster, rows)
        following = [start_looking_up(ctx, roster)]
    ctx.table.commit(store.save_import(roster), *following)
    return roster


def _with_all(row: RosterRow, verdict: Verdict, accepted: bool) -> RosterRow:
    return row.but(accepted=verdict.marks({each.field: accepted for each in verdict.changes}))
