"""Who has which add-on, for the day, and what they come to."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import groupby

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.directing.export import EntriesFile
from chalicelib.registrations.models import BoughtAddOn, Entry, EntryStatus
from chalicelib.registrations.store import list_entries
from chalicelib.sheets.writing import write_csv
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament

_COLUMNS = ["Add-on", "Choice", "Quantity", "Amount", "Name", "Section", "Status", "Entry Owes"]


class AddOnBuyer(View):
    entry_id: str
    name: str
    section: str
    status: EntryStatus
    choice: str | None
    quantity: int
    amount: str
    owed: str = Field(description="By their entry, in all.")


class AddOnSales(View):
    id: str
    name: str
    quantity: int = Field(description="To have on the day: that of withdrawn players is left out.")
    by_choice: dict[str, int]
    amount: str = Field(description="Paid or owed.")
    buyers: list[AddOnBuyer]


def list_sales(ctx: Context, tournament_id: str) -> list[AddOnSales]:
    tournament = directed(ctx, tournament_id)
    return sales_of(tournament, list_entries(ctx.table, tournament.id))


def sales_of(tournament: Tournament, entries: Iterable[Entry]) -> list[AddOnSales]:
    bought = [
        (each, entry) for entry in entries for each in entry.add_ons if _stands(tournament, entry)
    ]
    bought.sort(key=lambda pair: (pair[0].id, pair[1].player.name.sort_key))
    sales = [_sales(tournament, list(pairs)) for _, pairs in groupby(bought, lambda p: p[0].id)]
    return sorted(sales, key=lambda each: each.name)


def _stands(tournament: Tournament, entry: Entry) -> bool:
    """Someone who has withdrawn is listed while the club has their money for it."""
    if entry.holds_add_ons and not tournament.cancelled:
        return entry.registered_at is not None
    is_kept = not (entry.unpaid or balance_of(tournament, entry).kept < entry.add_ons_price)
    return bool(entry.amount_paid) and is_kept


def _sales(tournament: Tournament, pairs: list[tuple[BoughtAddOn, Entry]]) -> AddOnSales:
    wanted = [each for each, entry in pairs if entry.holds_add_ons]
    choices = sorted({each.choice for each in wanted if each.choice})
    return AddOnSales.showing(
        pairs[0][0],
        quantity=sum(each.quantity for each in wanted),
        by_choice={c: sum(each.quantity for each in wanted if each.choice == c) for c in choices},
        amount=Money.total((each.price for each, _ in pairs), tournament.currency).decimal,
        buyers=[
            AddOnBuyer.showing(
                each,
                entry,
                entry_id=entry.id,
                status=EntryStatus.REGISTERED if entry.replaced else entry.status,
                name=str(entry.player.name),
                section=tournament.section_name(entry.section_id),
                amount=each.price.decimal,
                owed=balance_of(tournament, entry).owed.decimal,
            )
            for each, entry in pairs
        ],
    )


def export_sales(ctx: Context, tournament_id: str) -> EntriesFile:
    def row(name: str, buyer: AddOnBuyer) -> list[object]:
        what = [name, buyer.choice, buyer.quantity, Decimal(buyer.amount)]
        return [*what, buyer.name, buyer.section, buyer.status.label, Decimal(buyer.owed)]

    rows = [
        row(each.name, buyer) for each in list_sales(ctx, tournament_id) for buyer in each.buyers
    ]
    filename = f"{directed(ctx, tournament_id).name} add-ons.csv"
    return EntriesFile(filename, write_csv([_COLUMNS, *rows]))
