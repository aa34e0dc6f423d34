"""Adding lines to the ledger. None of this moves any money."""

from dataclasses import dataclass
from typing import Any

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.models import find
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.prizes import OfPrizes
from chalicelib.prizes import store
from chalicelib.prizes.commands import RecordPayout
from chalicelib.prizes.models import Occasion, Payout, PayoutStatus
from chalicelib.prizes.payouts.payout_ledger import Winnings, ledger_of
from chalicelib.prizes.payouts.views import PayoutView
from chalicelib.prizes.plan import note
from chalicelib.prizes.winners.award_prizes import Settlement
from chalicelib.prizes.winners.awards import settled


@dataclass(frozen=True)
class _OpenRow:
    settlement: Settlement
    won: Winnings
    next_number: int


@rereading
def record_payout(
    ctx: Context, tournament_id: str, competitor_id: str, command: RecordPayout
) -> PayoutView:
    row, status = _open(ctx, tournament_id, competitor_id), PayoutStatus(command.status)
    won = row.won
    if not won.prizes and status is not PayoutStatus.RETURNED:
        raise NotFound("winner")
    if row.settlement.standings.is_stale:
        raise Conflict("ranks_stale", "Recalculate the standings before paying prizes.")
    _refuse_a_repeat(won, status, command.lines_seen)
    amount = _amount(won, status, command)
    changes_hands = bool(amount) and status is not PayoutStatus.UNCLAIMED
    if changes_hands and not command.paid_by:
        raise Invalid.at("paid_by", "required", "Say how it was paid.")
    paid_by = command.paid_by if changes_hands else None
    deed = OfPrizes.PAID_OUT(amount=amount, status=status)
    _append(ctx, row, deed, status=status, amount=amount, paid_by=paid_by, note=command.note)
    return PayoutView.of(won)


@rereading
def undo_payouts(ctx: Context, tournament_id: str, competitor_id: str) -> None:
    """All of a winner's lines."""
    row = _open(ctx, tournament_id, competitor_id)
    if not row.won.in_force:
        raise NotFound("payout")
    _undo(ctx, row, row.won.in_force)


@rereading
def undo_line(ctx: Context, tournament_id: str, competitor_id: str, line_id: str) -> None:
    """Asking a second time changes nothing."""
    row = _open(ctx, tournament_id, competitor_id)
    if not (line := find(row.won.lines, line_id)):
        raise NotFound("payout")
    if row.won.can_undo(line):
        _undo(ctx, row, [line])
    elif line.id not in row.won.lines[-1].undoes:
        raise Conflict("not_the_last_line", "Only a winner’s last line can be undone.")


def _open(ctx: Context, tournament_id: str, competitor_id: str) -> _OpenRow:
    settlement = settled(ctx, tournament_id)
    rows = ledger_of(ctx, settlement)
    if not (won := next((row for row in rows if row.is_known_as(competitor_id)), None)):
        raise NotFound("winner")
    last = max((line.number for row in rows for line in row.lines), default=0)
    return _OpenRow(settlement, won, last + 1)


def _refuse_a_repeat(won: Winnings, status: PayoutStatus, lines_seen: int | None) -> None:
    """So that two directors cannot both hand a prize over, nor one tap count twice."""
    has_looked = lines_seen == len(won.lines)
    is_return = status is PayoutStatus.RETURNED
    if won.payments and not is_return and not (has_looked and won.is_waiting):
        raise Conflict("already_paid", f"{won.payments[-1].by} has already paid {won.name}.")
    if is_return and lines_seen is None:
        raise Invalid.at("lines_seen", "required", "Say how many of their lines you have seen.")
    if is_return and not has_looked:
        raise Conflict("payouts_changed", f"The payouts to {won.name} have changed. Look again.")


def _amount(won: Winnings, status: PayoutStatus, command: RecordPayout) -> Money:
    amount = won.overpaid if status is PayoutStatus.RETURNED else won.owed
    if command.amount is not None and status is not PayoutStatus.UNCLAIMED:
        amount = Money.typed(command.amount, won.due.currency, field="amount")
    if status is PayoutStatus.RETURNED and (not amount or won.paid < amount):
        message = f"Enter how much of the {won.paid} paid to {won.name} came back."
        raise Invalid.at("amount", "out_of_range", message)
    return amount


def _undo(ctx: Context, row: _OpenRow, lines: list[Payout]) -> None:
    last = lines[-1]
    amount = row.won.paid if lines[1:] else last.amount
    kind = OfPrizes.RESTORED_PAYOUT if last.undoes else OfPrizes.UNDID_PAYOUT
    undoes = [line.id for line in lines]
    deed = kind(amount=amount, status=last.status)
    _append(ctx, row, deed, status=PayoutStatus.UNDONE, amount=amount, undoes=undoes)


def _append(ctx: Context, row: _OpenRow, deed: Deed, **facts: Any) -> None:
    tournament, won = row.settlement.tournament, row.won
    line = Payout(
        tournament_id=tournament.id,
        number=row.next_number,
        competitor_id=won.competitor_id,
        name=won.name,
        seen_as=row.settlement.field.competitors.seen_as(won.id_now),
        occasion=Occasion.model_validate(tournament, from_attributes=True),
        prizes=won.prizes,
        trophy=won.trophy,
        medal=won.medal,
        paid_before=won.paid,
        year=ctx.now().astimezone(tournament.zone).year,
        at=ctx.now(),
        by=ctx.require_actor().label,
        **facts,
    )
    ctx.table.commit(
        *store.save_payout(tournament.club_id, line), note(ctx, tournament.id, deed, won.id_now)
    )
    won.lines.append(line)
