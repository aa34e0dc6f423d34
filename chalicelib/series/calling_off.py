"""Taking one date out of a series, and putting it back under the same link."""

from chalicelib.core.errors import Conflict
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.payments.store import list_payments
from chalicelib.series import store
from chalicelib.series.models import Occurrence
from chalicelib.tournaments.store import get_tournament, get_with_seats, save_tournament


def why_it_stays(ctx: Context, tournament_id: str) -> Conflict | None:
    """Only canceling a tournament tells its players and refunds them."""
    advice = "Cancel it under its Setup, which emails the players and refunds their cards."
    seats = get_with_seats(ctx.table, tournament_id)[1]
    if any(each.taken or each.waiting for each in seats.values()):
        return Conflict("has_players", f"That date has players. {advice}")
    if any(payment.left for payment in list_payments(ctx.table, tournament_id)):
        return Conflict("has_payments", f"That date has payments that were not refunded. {advice}")
    return None


def calling_off(ctx: Context, made: Occurrence, *, dropped: bool = False) -> list[Action]:
    tournament = get_tournament(ctx.table, str(made.tournament_id))
    if tournament.cancelled:
        return []  # by its director, which a series must never undo
    if refusal := why_it_stays(ctx, tournament.id):
        raise refusal
    gone = made.revised(
        tournament_id=None,
        called_off_id=tournament.id,
        was_private=tournament.private,
        dropped=dropped,
        note=None,
    )
    hidden = tournament.revised(cancelled=True, private=True)
    return [store.save_occurrence(gone), save_tournament(hidden)]


def restoring(ctx: Context, gone: Occurrence) -> list[Action]:
    if not gone.called_off_id:
        return [store.remove_occurrence(gone)]  # it is then made like any other
    tournament = get_tournament(ctx.table, gone.called_off_id)
    back = gone.revised(tournament_id=tournament.id, called_off_id=None, dropped=False)
    shown = tournament.revised(cancelled=False, private=gone.was_private)
    return [store.save_occurrence(back), save_tournament(shown)]
