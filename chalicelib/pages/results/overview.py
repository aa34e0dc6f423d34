"""Where directors see how results stand, choose tiebreaks, and complete a tournament."""

from chalicelib.attention.next_step import show_next_step
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.reports.reports_due import out_of_date
from chalicelib.results.history import history_of
from chalicelib.results.tiebreak_codes import usual_tiebreaks
from chalicelib.scorers.disputes import list_unfinished
from chalicelib.scorers.round_screen import open_screen
from chalicelib.standings import choose_tiebreaks, complete
from chalicelib.standings.commands import Reopening, ScoringChanges
from chalicelib.standings.current import standings_of
from chalicelib.standings.tiebreaks.catalogue import RULES_WORDING, WORDING
from chalicelib.standings.views import ScoringView
from chalicelib.tournaments.access import directed
from chalicelib.web.routes import Access

pages = Pages(__name__)


@pages.get("/tournaments/{tournament_id}/results", Access.TD)
def overview(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    return Page(
        "results/overview.html",
        tournament=tournament,
        standings=standings_of(ctx, tournament),
        prizes_paid=already_paid(ctx, tournament),
        step=show_next_step(ctx, tournament_id),
        unfinished=list_unfinished(ctx, tournament.id),
        reports_out_of_date=out_of_date(ctx, tournament),
        history=history_of(ctx, tournament.id)[::-1],
        rules_wording=RULES_WORDING,
        wording=WORDING,
    )


@pages.post("/tournaments/{tournament_id}/complete", Access.TD, shown_by=overview)
def complete_tournament(ctx: Context, tournament_id: str) -> Redirect:
    complete.complete(ctx, tournament_id)
    return Redirect(f"/tournaments/{tournament_id}/results", "The standings are final.")


@pages.post("/tournaments/{tournament_id}/reopen", Access.TD, shown_by=overview)
def reopen_tournament(ctx: Context, tournament_id: str, command: Reopening) -> Redirect:
    complete.reopen(ctx, tournament_id, command)
    page = "boards" if open_screen(ctx, tournament_id).on_now else "results"
    return Redirect(f"/tournaments/{tournament_id}/{page}", "Results can be changed again.")


@pages.post(
    "/tournaments/{tournament_id}/sections/{section_id}/recalculate", Access.TD, shown_by=overview
)
def recalculate(ctx: Context, tournament_id: str, section_id: str) -> Redirect:
    choose_tiebreaks.recalculate(ctx, tournament_id, section_id)
    return Redirect(f"/tournaments/{tournament_id}/results", "The places now follow the results.")


@pages.get("/tournaments/{tournament_id}/scoring", Access.TD)
def scoring_form(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    return Page(
        "results/scoring.html",
        ScoringView.showing(choose_tiebreaks.show_scoring(ctx, tournament_id)),
        tournament=tournament,
        prizes_paid=already_paid(ctx, tournament),
        rules_wording=RULES_WORDING,
        wording=WORDING,
        usual=usual_tiebreaks,
    )


@pages.post("/tournaments/{tournament_id}/scoring", Access.TD, shown_by=scoring_form)
def save_scoring(ctx: Context, tournament_id: str, command: ScoringChanges) -> Redirect:
    choose_tiebreaks.edit_scoring(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/results", "Saved.")
