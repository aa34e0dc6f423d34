"""Fees that players took on their own word, for a director to check."""

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.money import OfMoney
from chalicelib.registrations import store
from chalicelib.registrations.commands import AcceptFee
from chalicelib.registrations.fee_doubts import fee_doubt
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.access import directed


@rereading
def accept_fee(ctx: Context, tournament_id: str, entry_id: str, command: AcceptFee) -> Entry:
    tournament = directed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    if command.payment_option_id not in (None, entry.payment_option_id):
        raise Conflict("edit_conflict", "This entry has just been given another fee. Look again.")
    if fee_doubt(tournament, entry):
        entry = entry.revised(accepted_fee_id=entry.payment_option_id)
        ctx.table.commit(store.save_entry(entry), note(ctx, entry, OfMoney.ACCEPTED_FEE()))
    return entry
