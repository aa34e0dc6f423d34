"""The ledger: what each winner has won, and the lines that say what became of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.prizes import store
from chalicelib.prizes.awarding.wording import say_place, say_won
from chalicelib.prizes.models import Payout, PayoutStatus
from chalicelib.prizes.payouts.deductions import deductions_of
from chalicelib.prizes.winners.award_prizes import Settlement
from chalicelib.prizes.winners.awards import AwardsView, with_working
from chalicelib.registrations.store import find_entries
from chalicelib.tournaments.models import Tournament

NO_NAME = "A deleted entry"


def in_force(lines: Sequence[Payout]) -> list[Payout]:
    """Those that have not been undone. An undoing can itself be undone."""
    undone: set[str] = set()
    for line in reversed(lines):
        if line.id not in undone:
            undone.update(line.undoes)
    return [line for line in lines if line.id not in undone and not line.undoes]


@dataclass
class Winnings:
    id_now: str  # as the awards have it
    name: str
    due: Money
    prizes: list[str] = field(default_factory=list)
    trophy: bool = False
    medal: bool = False
    lines: list[Payout] = field(default_factory=list)  # oldest first
    deducted: Money | None = None  # their entry fee, which `due` is net of

    @property
    def competitor_id(self) -> str:
        """Fixed by their first line, whatever is corrected afterward."""
        return self.lines[0].competitor_id if self.lines else self.id_now

    @property
    def in_force(self) -> list[Payout]:
        return in_force(self.lines)

    @property
    def latest(self) -> Payout | None:
        return next(reversed(self.in_force), None)

    @property
    def payments(self) -> list[Payout]:
        return [line for line in self.in_force if line.status is PayoutStatus.PAID]

    @property
    def paid(self) -> Money:
        return Money.total((line.handed_over for line in self.in_force), self.due.currency)

    @property
    def balance(self) -> Money:
        return self.due - self.paid

    @property
    def owed(self) -> Money:
        return max(self.balance, Money.zero(self.due.currency))

    @property
    def overpaid(self) -> Money:
        return self.owed - self.balance

    @property
    def is_waiting(self) -> bool:
        """Whether there is money, a trophy or a medal still to hand over."""
        lacks_trophy = self.trophy and all(line.trophy is False for line in self.payments)
        lacks_medal = self.medal and not any(line.medal for line in self.payments)
        return bool(self.owed) or lacks_trophy or lacks_medal

    @property
    def no_longer_theirs(self) -> str | None:
        """What they were handed before a correction. A trophy simply replaces a medal."""
        if not self.trophy and any(line.trophy for line in self.payments):
            return "trophy"
        has_medal = any(line.medal for line in self.payments)
        return "medal" if has_medal and not (self.medal or self.trophy) else None

    @property
    def is_unclaimed(self) -> bool:
        return bool(self.latest and self.latest.status is PayoutStatus.UNCLAIMED)

    def can_undo(self, line: Payout) -> bool:
        """From the last one back, since each line was worked out from those before it."""
        return line is self.latest or (line is self.lines[-1] and self.took_back(line))

    def took_back(self, line: Payout) -> bool:
        """True of an undoing, and not of the line that undoes one."""
        return any(each.id in line.undoes and not each.undoes for each in self.lines)

    def is_known_as(self, competitor_id: str) -> bool:
        return competitor_id in (self.id_now, *(line.competitor_id for line in self.lines))


def ledger_of(ctx: Context, settlement: Settlement) -> list[Winnings]:
    tournament_id = settlement.tournament.id
    lines = store.list_payouts(ctx.table, tournament_id)
    entries = find_entries(ctx.table, tournament_id, {line.competitor_id for line in lines})
    rows = ledger(settlement, lines, {entry.id: str(entry.player.name) for entry in entries})
    fees = deductions_of(ctx, tournament_id, (row.id_now for row in rows if row.due))
    return [_less_the_fee(row, fees[row.id_now]) if row.id_now in fees else row for row in rows]


def _less_the_fee(won: Winnings, fee: Money) -> Winnings:
    taken = min(fee, won.due)
    prizes = [*won.prizes, f"Less {taken} for the entry fee"]
    return replace(won, due=won.due - taken, deducted=taken, prizes=prizes)


def ledger(
    settlement: Settlement, lines: Sequence[Payout], entered: Mapping[str, str]
) -> list[Winnings]:
    """In the order of the prize lists, and then anyone who has lines and no longer wins."""
    rows, competitors = _winners(settlement), settlement.field.competitors
    names = competitors.names() | dict(entered) if lines else {}
    last_seen = {line.competitor_id: line.seen_as for line in lines if line.seen_as}
    ids_now = {key: competitors.id_now(key, seen_as) for key, seen_as in last_seen.items()}
    for line in lines:
        key = ids_now.get(line.competitor_id, line.competitor_id)
        name = names.get(key) or line.name or NO_NAME
        rows.setdefault(key, Winnings(key, name, settlement.money(0))).lines.append(line)
    return list(rows.values())


def _winners(settlement: Settlement) -> dict[str, Winnings]:
    names = {contest.id: contest.name for _, contest in settlement.contests}
    winners: dict[str, Winnings] = {}
    for award in settlement.outcome.awards:
        player = award.player
        won = winners.setdefault(player.id, Winnings(player.id, player.name, settlement.money(0)))
        won.due += settlement.money(award.amount)
        won.trophy |= award.trophy and not award.medal
        won.medal |= award.medal
        worth, where = say_won(award, won.due.currency), names[award.list_id]
        placed = f"{say_place(award)} in {where}, {worth}"
        won.prizes.append(f"{worth} in {where}" if award.medal else placed)
    return winners


def already_paid(ctx: Context, tournament: Tournament) -> str | None:
    """What to tell a director who is about to change who wins."""
    given = prizes_given(ctx, tournament)
    return given and f"{given}. If the winners change, some will be overpaid and some owed."


def prizes_given(ctx: Context, tournament: Tournament) -> str | None:
    lines = in_force(store.list_payouts(ctx.table, tournament.id))
    if not any(line.status is PayoutStatus.PAID for line in lines):
        return None
    paid = Money.total((line.handed_over for line in lines), tournament.currency)
    return f"Prizes of {paid} have already been paid" if paid else "Prizes have been handed over"


def awards_as_paid(ctx: Context, settlement: Settlement) -> AwardsView:
    """With the working, and a warning for each winner who was paid something else."""
    view, rows = with_working(settlement), ledger_of(ctx, settlement)
    return view.but(warnings=[*_out_of_step(rows), *view.warnings])


def _out_of_step(rows: list[Winnings]) -> Iterator[str]:
    for row in rows:
        if row.payments and row.balance:
            yield f"{row.name} has been paid {row.paid} and now wins {row.due}."
        if row.no_longer_theirs:
            yield f"{row.name} was handed a {row.no_longer_theirs}, and no longer wins one."
