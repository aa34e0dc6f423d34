"""What a club paid each winner in one year, for its books and its tax forms."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from zoneinfo import ZoneInfo

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.money import Currency, Money
from chalicelib.gateways.context import Context
from chalicelib.prizes import store
from chalicelib.prizes.models import Payout, PayoutStatus
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries
from chalicelib.sheets.writing import write_csv

_HEADER = ["Winner", "Email", "US Chess ID", "FIDE ID", "Currency", "Paid", "Unclaimed", "Payouts"]

Paid = tuple[Payout, Entry | None]


def year_totals(ctx: Context, club_id: str, year: int | None) -> tuple[int, bytes]:
    """A payout counts in the year that it was recorded. With no year, it is this one."""
    club = club_for(ctx, club_id, Role.TD)
    year = year or ctx.now().astimezone(ZoneInfo(club.timezone)).year
    winners: dict[tuple[str, Currency], list[Paid]] = defaultdict(list)
    for payout, entry in _with_entries(ctx, store.payouts_in_year(ctx.table, club.id, year)):
        if payout.amount:
            who = (entry.player_id or entry.id) if entry else payout.name or payout.competitor_id
            winners[who, payout.amount.currency].append((payout, entry))
    rows = sorted(map(_row, winners.values()), key=lambda row: str(row[0]).casefold())
    return year, write_csv([_HEADER, *rows])


def _with_entries(ctx: Context, payouts: Iterator[Payout]) -> Iterator[Paid]:
    """Entries are read afresh, since players are renamed and merged."""
    for tournament_id, found in groupby(payouts, key=lambda payout: payout.tournament_id):
        by_id = {payout.competitor_id: payout for payout in found}
        entries = {entry.id: entry for entry in find_entries(ctx.table, tournament_id, by_id)}
        yield from ((payout, entries.get(key)) for key, payout in by_id.items())


def _row(paid: list[Paid]) -> list[object]:
    latest, entry = max(paid, key=lambda each: each[0].at)
    currency = latest.amount.currency
    totals = [
        Money.total((payout.amount for payout, _ in paid if payout.status is status), currency)
        for status in (PayoutStatus.PAID, PayoutStatus.UNCLAIMED)
    ]
    who: list[object] = [latest.payee, None, None, None]
    if entry:
        who = [str(entry.player.name), entry.email, entry.player.uscf_id, entry.player.fide_id]
    return [*who, currency, *(Decimal(total.decimal) for total in totals), len(paid)]
