"""The awards and their payouts, and the winners as the public sees them."""

from chalicelib.clubs.manage import show_club
from chalicelib.core.fields import Id
from chalicelib.core.models import Query
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.prizes.commands import RecordPayout, YearQuery
from chalicelib.prizes.payouts import payout_ledger, record_payouts
from chalicelib.prizes.payouts.year_totals import year_totals
from chalicelib.prizes.winners import awards
from chalicelib.prizes.winners.certificates import WhichCertificates, certificates_of
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

pages = Pages(__name__)


class Printing(Query):
    working: bool = False


class Receipts(Query):
    winner: Id | None = None


def _awards_page(ctx: Context, tournament_id: str, template: str, working: bool = False) -> Page:
    settlement = awards.settled(ctx, tournament_id)
    return Page(
        template,
        tournament=settlement.tournament,
        prizes=payout_ledger.awards_as_paid(ctx, settlement),
        prizes_paid=payout_ledger.already_paid(ctx, settlement.tournament),
        total=settlement.money(settlement.outcome.total),
        fund=settlement.money(settlement.outcome.fund),
        working=working,
        plan=settlement.plan,
    )


@pages.get("/tournaments/{tournament_id}/prizes", Access.TD)
def prizes_tab(ctx: Context, tournament_id: str) -> Page:
    return _awards_page(ctx, tournament_id, "prizes/awards.html")


@pages.get("/tournaments/{tournament_id}/prizes/print", Access.TD)
def printed_list(ctx: Context, tournament_id: str, query: Printing) -> Page:
    return _awards_page(ctx, tournament_id, "prizes/print.html", working=query.working)


@pages.get("/tournaments/{tournament_id}/prize-certificates", Access.TD)
def certificates(ctx: Context, tournament_id: str, query: WhichCertificates) -> Page:
    settlement = awards.settled(ctx, tournament_id)
    return Page(
        "prizes/certificates.html",
        tournament=settlement.tournament,
        club=show_club(ctx, settlement.tournament.club_id),
        standings=settlement.standings,
        certificates=certificates_of(settlement, query),
        which=query,
    )


@pages.get("/tournaments/{tournament_id}/winners", Access.ANYONE)
def winners(ctx: Context, tournament_id: str) -> Page:
    tournament, prizes = awards.public_winners(ctx, tournament_id)
    return Page("prizes/public.html", tournament=tournament, prizes=prizes)


@pages.get("/tournaments/{tournament_id}/payouts", Access.TD)
def ledger(ctx: Context, tournament_id: str) -> Page:
    settlement = awards.settled(ctx, tournament_id)
    tournament, lines = settlement.tournament, payout_ledger.ledger_of(ctx, settlement)
    return Page(
        "prizes/payouts.html",
        tournament=tournament,
        standings=settlement.standings,
        ledger=lines,
        due=settlement.money(settlement.outcome.total),
        paid=Money.total((each.paid for each in lines), tournament.currency),
        to_pay=Money.total((each.owed for each in lines), tournament.currency),
        overpaid=Money.total((each.overpaid for each in lines), tournament.currency),
    )


@pages.post("/tournaments/{tournament_id}/payouts/{competitor_id}", Access.TD, shown_by=ledger)
def record_payout(
    ctx: Context, tournament_id: str, competitor_id: str, command: RecordPayout
) -> Redirect:
    line = record_payouts.record_payout(ctx, tournament_id, competitor_id, command)
    row = f"/tournaments/{tournament_id}/payouts#winner-{line.competitor_id}"
    return Redirect(row, f"{line.name}: {line.status}.")


@pages.post(
    "/tournaments/{tournament_id}/payouts/{competitor_id}/lines/{line_id}/remove",
    Access.TD,
    shown_by=ledger,
)
def undo_payout(ctx: Context, tournament_id: str, competitor_id: str, line_id: str) -> Redirect:
    record_payouts.undo_line(ctx, tournament_id, competitor_id, line_id)
    return Redirect(f"/tournaments/{tournament_id}/payouts", "That is undone.")


@pages.get("/tournaments/{tournament_id}/prize-receipts", Access.TD)
def receipts(ctx: Context, tournament_id: str, query: Receipts) -> Page:
    settlement = awards.settled(ctx, tournament_id)
    lines = payout_ledger.ledger_of(ctx, settlement)
    return Page(
        "prizes/receipts.html",
        tournament=settlement.tournament,
        one_winner=bool(query.winner),
        ledger=[each for each in lines if not query.winner or each.is_known_as(query.winner)],
    )


@pages.get("/clubs/{club_id}/prize-totals.csv", Access.TD)
def download_year_totals(ctx: Context, club_id: str, query: YearQuery) -> Reply:
    year, body = year_totals(ctx, club_id, query.year)
    return download(body, "text/csv; charset=utf-8", f"prize-totals-{year}.csv")
