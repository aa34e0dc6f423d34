"""The ledger: what each winner is owed, and what became of it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from pydantic import Field

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.models import View
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.prizes import OfPrizes
from chalicelib.prizes import store
from chalicelib.prizes.awarding.wording import ordinal, say_award
from chalicelib.prizes.commands import RecordPayout
from chalicelib.prizes.models import PaidBy, Payout, PayoutStatus
from chalicelib.prizes.plan import note
from chalicelib.prizes.winners.award_prizes import Settlement
from chalicelib.prizes.winners.awards import settled
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.access import directed


@dataclass
class Winnings:
    competitor_id: str
    name: str
    due: Money
    prizes: list[str] = field(default_factory=list)
    payout: Payout | None = None

    @property
    def paid(self) -> Money:
        is_paid = self.payout and self.payout.status is PayoutStatus.PAID
        return self.payout.amount if self.payout and is_paid else Money.zero(self.due.currency)

    @property
    def balance(self) -> Money:
        """Below zero when the awards have changed since they were paid."""
        return Money(minor=self.due.minor - self.paid.minor, currency=self.due.currency)


class PayoutView(View):
    competitor_id: str
    name: str
    prizes: list[str]
    due: str
    status: PayoutStatus | None = Field(description="Null until something is recorded.")
    paid: str
    balance: str = Field(description="Negative if more was paid than is now due.")
    paid_by: PaidBy | None
    note: str | None
    at: datetime | None
    by: str | None

    @classmethod
    def of(cls, won: Winnings) -> Self:
        recorded = ("status", "paid_by", "note", "at", "by")
        return cls.showing(
            won,
            due=won.due.decimal,
            paid=won.paid.decimal,
            balance=won.balance.decimal,
            **{name: getattr(won.payout, name, None) for name in recorded},
        )


def ledger_of(ctx: Context, settlement: Settlement) -> list[Winnings]:
    """In the order of the prize lists, and then anyone who was paid and no longer wins."""
    ledger = _winners(settlement)
    payouts = list(store.list_payouts(ctx.table, settlement.tournament.id))
    former = [each.competitor_id for each in payouts if each.competitor_id not in ledger]
    entries = find_entries(ctx.table, settlement.tournament.id, former)
    names = {entry.id: str(entry.player.name) for entry in entries}
    for payout in payouts:
        key, name = payout.competitor_id, names.get(payout.competitor_id, payout.payee)
        ledger.setdefault(key, Winnings(key, name, settlement.money(0))).payout = payout
    return list(ledger.values())


@rereading
def record_payout(
    ctx: Context, tournament_id: str, competitor_id: str, command: RecordPayout
) -> PayoutView:
    """A paid prize is not recorded twice, so that two directors cannot both hand it over."""
    settlement = settled(ctx, tournament_id)
    tournament = settlement.tournament
    if not (won := _winners(settlement).get(competitor_id)):
        raise NotFound("winner")
    if settlement.standings.is_stale:
        raise Conflict("ranks_stale", "Recalculate the standings before paying prizes.")
    before = store.find_payout(ctx.table, tournament.id, competitor_id)
    if before and before.status is PayoutStatus.PAID:
        raise Conflict("already_paid", f"{before.by} has already paid {won.name}.")
    is_paid = command.status is PayoutStatus.PAID
    amount = won.due
    if is_paid and command.amount is not None:
        amount = Money.typed(command.amount, tournament.currency, field="amount")
    if is_paid and amount and not command.paid_by:
        raise Invalid.at("paid_by", "required", "Say how it was paid.")
    won.payout = Payout(
        version=before.version + 1 if before else 1,
        tournament_id=tournament.id,
        competitor_id=competitor_id,
        name=None if find_entries(ctx.table, tournament.id, [competitor_id]) else won.name,
        status=command.status,
        amount=amount,
        paid_by=command.paid_by if is_paid and amount else None,
        note=command.note,
        year=ctx.now().astimezone(tournament.zone).year,
        at=ctx.now(),
        by=ctx.require_actor().label,
    )
    ctx.table.commit(
        *store.save_payout(tournament.club_id, won.payout, before),
        note(
            ctx,
            tournament.id,
            OfPrizes.PAID_OUT(amount=amount, status=command.status),
            competitor_id,
        ),
    )
    return PayoutView.of(won)


@rereading
def undo_payout(ctx: Context, tournament_id: str, competitor_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    if not (payout := store.find_payout(ctx.table, tournament.id, competitor_id)):
        raise NotFound("payout")
    what = OfPrizes.UNDID_PAYOUT(amount=payout.amount, status=payout.status)
    ctx.table.commit(
        *store.remove_payout(tournament.club_id, payout),
        note(ctx, tournament.id, what, competitor_id),
    )


def _winners(settlement: Settlement) -> dict[str, Winnings]:
    names = {contest.id: contest.name for _, contest in settlement.contests}
    winners: dict[str, Winnings] = {}
    for award in settlement.outcome.awards:
        player = award.player
        won = winners.setdefault(player.id, Winnings(player.id, player.name, settlement.money(0)))
        won.due += settlement.money(award.amount)
        worth = say_award(award.amount, award.trophy, won.due.currency)
        won.prizes.append(f"{ordinal(award.place)} in {names[award.list_id]}, {worth}")
    return winners
