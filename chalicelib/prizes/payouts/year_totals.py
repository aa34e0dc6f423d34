"""What a club paid each winner in one year, for its books and its tax forms."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple
from zoneinfo import ZoneInfo

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.context import Context
from chalicelib.players.names import fold
from chalicelib.prizes import store
from chalicelib.prizes.models import Payout, PayoutStatus
from chalicelib.prizes.payouts.payout_ledger import NO_NAME, in_force, ledger_of
from chalicelib.prizes.winners.awards import settled
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.sheets.writing import write_csv

_HEADER = ["Winner", "Email", "US Chess ID", "FIDE ID", "Currency", "Paid", "Unclaimed", "Payouts"]


class _Sum(NamedTuple):
    """Money handed over or left unclaimed, with the line that says so."""

    line: Payout
    paid: Money
    unclaimed: Money


def year_totals(ctx: Context, club_id: str, year: int | None) -> tuple[int, bytes]:
    """A line counts in the year that it was recorded. With no year, it is this one."""
    club = club_for(ctx, club_id, Role.TD)
    year = year or ctx.now().astimezone(ZoneInfo(club.timezone)).year
    winners: dict[tuple[str, Currency], list[tuple[_Sum, Entry | None]]] = defaultdict(list)
    for tournament_id in store.tournaments_paid_in(ctx.table, club.id, year):
        sums = [each for each in _sums(ctx, tournament_id, year) if each.paid or each.unclaimed]
        last = {each.line.competitor_id: each.line for each in sums}
        # Entries are read afresh, since players are renamed and merged.
        entries = {entry.id: entry for entry in find_entries(ctx.table, tournament_id, last)}
        for each in sums:
            entry = entries.get(key := each.line.competitor_id)
            who = (entry.player_id or key) if entry else fold(last[key].name or key)
            winners[who, each.paid.currency].append((each, entry))
    rows = sorted(map(_row, winners.values()), key=lambda row: str(row[0]).casefold())
    return year, write_csv([_HEADER, *rows])


def _sums(ctx: Context, tournament_id: str, year: int) -> Iterator[_Sum]:
    """What is unclaimed is what the awards say now, so only then are they worked out."""
    lines = in_force(store.list_payouts(ctx.table, tournament_id))
    lines = [line for line in lines if line.year == year]
    yield from (_Sum(line, line.handed_over, line.amount * 0) for line in lines)
    if any(line.status is PayoutStatus.UNCLAIMED for line in lines):
        for row in ledger_of(ctx, settled(ctx, tournament_id)):
            if row.is_unclaimed and row.latest in lines:
                yield _Sum(row.in_force[-1], row.owed * 0, row.owed)


def _row(sums: list[tuple[_Sum, Entry | None]]) -> list[object]:
    latest, entry = max(sums, key=lambda each: each[0].line.at)
    currency = latest.paid.currency
    paid = Money.total((each.paid for each, _ in sums), currency)
    unclaimed = Money.total((each.unclaimed for each, _ in sums), currency)
    who: list[object] = [latest.line.name or NO_NAME, None, None, None]
    if entry:
        who = [str(entry.player.name), entry.email, entry.player.uscf_id, entry.player.fide_id]
    return [*who, currency, Decimal(paid.decimal), Decimal(unclaimed.decimal), len(sums)]
