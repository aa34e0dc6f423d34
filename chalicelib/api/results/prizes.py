from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.prizes.commands import (
    ListsForEverySection,
    MoveInList,
    NewExclusion,
    NewPrizeList,
    PrizeListChanges,
    PrizeRuleChanges,
    RecordPayout,
    YearQuery,
)
from chalicelib.prizes.lists import edit_lists, edit_rules
from chalicelib.prizes.payouts import payout_ledger, record_payouts
from chalicelib.prizes.payouts.views import PayoutView
from chalicelib.prizes.payouts.year_totals import year_totals
from chalicelib.prizes.plan import open_plan
from chalicelib.prizes.views import ExclusionView, PrizeListView, PrizeRulesView
from chalicelib.prizes.winners import awards
from chalicelib.prizes.winners.awards import AwardsView
from chalicelib.prizes.winners.certificates import Certificate, WhichCertificates, certificates_of
from chalicelib.web.messages import Reply, download
from chalicelib.web.routes import Access

api = Api(__name__)


@api.get("/tournaments/{tournament_id}/prizes", Access.TD)
def show_prizes(ctx: Context, tournament_id: str) -> AwardsView:
    """The awards as the standings are now, each with its working."""
    return payout_ledger.awards_as_paid(ctx, awards.settled(ctx, tournament_id))


@api.get("/tournaments/{tournament_id}/winners", Access.ANYONE)
def show_winners(ctx: Context, tournament_id: str) -> AwardsView:
    """The prizes on offer, and their winners once the tournament is completed."""
    return awards.public_winners(ctx, tournament_id)[1]


@api.get("/tournaments/{tournament_id}/prize-certificates", Access.TD)
def list_prize_certificates(
    ctx: Context, tournament_id: str, query: WhichCertificates
) -> Listing[Certificate]:
    return Listing(items=certificates_of(awards.settled(ctx, tournament_id), query))


@api.get("/tournaments/{tournament_id}/prize-lists", Access.TD)
def list_prize_lists(ctx: Context, tournament_id: str) -> Listing[PrizeListView]:
    tournament, plan = open_plan(ctx, tournament_id)
    return Listing(items=[PrizeListView.of(tournament, plan, each) for each in plan.lists])


@api.create("/tournaments/{tournament_id}/prize-lists", Access.TD)
def add_prize_list(ctx: Context, tournament_id: str, command: NewPrizeList) -> PrizeListView:
    """A Best Female list shows gender to directors throughout its scope."""
    return edit_lists.add_list(ctx, tournament_id, command)


@api.post("/tournaments/{tournament_id}/prize-list-copies", Access.TD)
def copy_prize_lists(
    ctx: Context, tournament_id: str, command: ListsForEverySection
) -> Listing[PrizeListView]:
    """Gives every section one section's lists. Those for the same thing are overwritten."""
    return Listing(items=edit_lists.copy_to_every_section(ctx, tournament_id, command))


@api.patch("/tournaments/{tournament_id}/prize-lists/{prize_list_id}", Access.TD)
def edit_prize_list(
    ctx: Context, tournament_id: str, prize_list_id: str, command: PrizeListChanges
) -> PrizeListView:
    return edit_lists.edit_list(ctx, tournament_id, prize_list_id, command)


@api.post("/tournaments/{tournament_id}/prize-lists/{prize_list_id}/move", Access.TD)
def move_prize_list(
    ctx: Context, tournament_id: str, prize_list_id: str, command: MoveInList
) -> PrizeListView:
    """Of two equal prizes, the one on the earlier list is settled first."""
    return edit_lists.move_list(ctx, tournament_id, prize_list_id, command)


@api.delete("/tournaments/{tournament_id}/prize-lists/{prize_list_id}", Access.TD)
def remove_prize_list(ctx: Context, tournament_id: str, prize_list_id: str) -> None:
    edit_lists.remove_list(ctx, tournament_id, prize_list_id)


@api.get("/tournaments/{tournament_id}/prize-rules", Access.TD)
def show_prize_rules(ctx: Context, tournament_id: str) -> PrizeRulesView:
    return PrizeRulesView.of(*open_plan(ctx, tournament_id))


@api.patch("/tournaments/{tournament_id}/prize-rules", Access.TD)
def edit_prize_rules(ctx: Context, tournament_id: str, command: PrizeRuleChanges) -> PrizeRulesView:
    return edit_rules.edit_rules(ctx, tournament_id, command)


@api.get("/tournaments/{tournament_id}/prize-exclusions", Access.TD)
def list_prize_exclusions(ctx: Context, tournament_id: str) -> Listing[ExclusionView]:
    return Listing(items=edit_rules.list_exclusions(ctx, tournament_id))


@api.create("/tournaments/{tournament_id}/prize-exclusions", Access.TD)
def exclude_from_prizes(ctx: Context, tournament_id: str, command: NewExclusion) -> ExclusionView:
    return edit_rules.exclude(ctx, tournament_id, command)


@api.delete("/tournaments/{tournament_id}/prize-exclusions/{competitor_id}", Access.TD)
def readmit_to_prizes(ctx: Context, tournament_id: str, competitor_id: str) -> None:
    edit_rules.readmit(ctx, tournament_id, competitor_id)


@api.get("/tournaments/{tournament_id}/payouts", Access.TD)
def list_payouts(ctx: Context, tournament_id: str) -> Listing[PayoutView]:
    """Every winner, and anyone who was paid before the awards changed."""
    ledger = payout_ledger.ledger_of(ctx, awards.settled(ctx, tournament_id))
    return Listing(items=[PayoutView.of(each) for each in ledger])


@api.post("/tournaments/{tournament_id}/payouts/{competitor_id}", Access.TD)
def record_payout(
    ctx: Context, tournament_id: str, competitor_id: str, command: RecordPayout
) -> PayoutView:
    """This moves no money. It adds a line: a payment, a top-up, a return or “unclaimed”."""
    return record_payouts.record_payout(ctx, tournament_id, competitor_id, command)


@api.delete("/tournaments/{tournament_id}/payouts/{competitor_id}", Access.TD)
def undo_payout(ctx: Context, tournament_id: str, competitor_id: str) -> None:
    """Adds a line that takes back all of the winner's others."""
    record_payouts.undo_payouts(ctx, tournament_id, competitor_id)


@api.delete("/tournaments/{tournament_id}/payouts/{competitor_id}/lines/{line_id}", Access.TD)
def undo_payout_line(ctx: Context, tournament_id: str, competitor_id: str, line_id: str) -> None:
    """Adds a line that takes back the winner's last. If that was an undoing, it is redone."""
    record_payouts.undo_line(ctx, tournament_id, competitor_id, line_id)


@api.get("/clubs/{club_id}/prize-totals.csv", Access.TD)
def export_prize_totals(ctx: Context, club_id: str, query: YearQuery) -> Reply:
    """Each winner's total for a year, by default this one."""
    year, body = year_totals(ctx, club_id, query.year)
    return download(body, "text/csv; charset=utf-8", f"prize-totals-{year}.csv")
