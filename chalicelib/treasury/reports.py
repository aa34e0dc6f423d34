"""The accounts, for a tournament's directors."""

from decimal import Decimal

from chalicelib.core.models import Listing
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.payments import store
from chalicelib.registrations.directing.export import EntriesFile
from chalicelib.registrations.store import find_entries, list_entries
from chalicelib.sheets.writing import write_csv
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament
from chalicelib.treasury.cancellation import show_cancellation
from chalicelib.treasury.ledger import Accounts, Figures, LedgerRow, draw_up, takings
from chalicelib.treasury.views import NO_SEAT, CancellationView, FiguresView, PaymentView

_ABOUT = [
    "Name",
    "Section",
    "Status",
    "Payment Type",
    "Promo Code",
    "First Paid",
    "Stripe Payments",
]
_FIGURES = {
    "Gross": "gross",
    "Discounts": "discounts",
    "Card": "card",
    "Cash and Checks": "cash",
    "Refunds": "refunds",
    "Disputes Lost": "disputes_lost",
    "Platform Fees": "platform_fees",
    "Net": "net",
    "Outstanding": "outstanding",
    "Stripe Fees": "stripe_fees",
    "Net After Stripe": "net_after_stripe",
}


def show_accounts(ctx: Context, tournament_id: str) -> Accounts:
    tournament = directed(ctx, tournament_id)
    payments = store.list_payments(ctx.table, tournament.id)
    listed = list(list_entries(ctx.table, tournament.id))
    paid_for = {entry_id for payment in payments for entry_id in payment.shares}
    deleted = find_entries(ctx.table, tournament.id, paid_for - {entry.id for entry in listed})
    return draw_up(tournament, payments, [*listed, *deleted])


def show_takings(ctx: Context, tournament_id: str) -> FiguresView:
    """The accounts' total without reading the entries, so with no discounts and nothing owed."""
    tournament = directed(ctx, tournament_id)
    return FiguresView.of(
        takings(store.list_payments(ctx.table, tournament.id)), tournament.currency
    )


def page_of_payments(ctx: Context, tournament_id: str, cursor: str | None) -> Listing[PaymentView]:
    page = store.page_of_payments(ctx.table, directed(ctx, tournament_id).id, cursor)
    return page.shown_as(PaymentView.of)


def show_progress(ctx: Context, tournament_id: str) -> CancellationView:
    cancellation = show_cancellation(ctx, tournament_id)
    payments = store.list_payments(ctx.table, tournament_id)
    return CancellationView.of(directed(ctx, tournament_id), cancellation, payments)


def export_accounts(ctx: Context, tournament_id: str) -> EntriesFile:
    accounts = show_accounts(ctx, tournament_id)
    tournament = accounts.tournament
    rows = [[*_about(tournament, row), *_cells(tournament, row.figures)] for row in accounts.rows]
    total = ["Total", *[None] * (len(_ABOUT) - 1), *_cells(tournament, accounts.total)]
    body = write_csv([[*_ABOUT, "Currency", *_FIGURES], *rows, total])
    return EntriesFile(f"{tournament.name} accounts.csv", body)


def _about(tournament: Tournament, row: LedgerRow) -> list[object]:
    first_paid = row.payments[0].paid_at.astimezone(tournament.zone) if row.payments else None
    intents = " ".join(each.payment_intent for each in row.payments if each.payment_intent)
    who: list[object] = [NO_SEAT, None, None, None, None]
    if entry := row.entry:
        section = tournament.section_name(entry.section_id)
        code = entry.promo and entry.promo.code
        who = [str(entry.player.name), section, entry.status.label, entry.payment_type, code]
    return [*who, first_paid and first_paid.date(), intents]


def _cells(tournament: Tournament, figures: Figures) -> list[object]:
    currency = tournament.currency
    amounts = (Money(minor=getattr(figures, name), currency=currency) for name in _FIGURES.values())
    return [currency, *(Decimal(amount.decimal) for amount in amounts)]
