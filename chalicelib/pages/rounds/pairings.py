"""Where directors pair a round, look at it, change it and publish it."""

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.results.files import SECTION, section_url
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.rounds import absences, adjust, all_sections, pair_round, publish
from chalicelib.rounds.commands import (
    Adjustment,
    ChosenRounds,
    LineWithdrawal,
    NewPairings,
    Publish,
    TakeBack,
)
from chalicelib.rounds.engine_requests import ToPair
from chalicelib.rounds.extra_rounds import say_extra_rounds
from chalicelib.rounds.open_round import open_round
from chalicelib.rounds.player_options import likely_siblings
from chalicelib.rounds.views import PairingsView
from chalicelib.scorers.disputes import disputes_in, pairings_with_disputes
from chalicelib.scorers.forfeits import questions_in
from chalicelib.web.routes import Access

pages = Pages(__name__)

ROUNDS = "/tournaments/{tournament_id}/rounds"
ROUND = SECTION + "/rounds/{round_number}"


@pages.get(ROUNDS, Access.TD)
def next_rounds(ctx: Context, tournament_id: str) -> Page:
    rounds = all_sections.next_rounds(ctx, tournament_id)
    drafts = [each for each in rounds if each.status == "draft"]
    sections = [each.in_play for each in rounds]
    return Page(
        "rounds/next.html",
        tournament=rounds[0].in_play.tournament,
        rounds=rounds,
        under_way=[
            each.in_play.section.id
            for each in rounds
            if each.status == "pairing" and each.stored.is_under_way(ctx.now())
        ],
        ready=list(filter(all_sections.is_ready, rounds)),
        drafts={each.in_play.section.id: PairingsView.of(each) for each in drafts},
        disputes=disputes_in(ctx, sections),
        absences=questions_in(ctx, sections),
        awaited=all_sections.not_checked_in(rounds),
        can_be_paired=all_sections.can_be_paired,
        say_extra_rounds=say_extra_rounds,
    )


@pages.post(ROUNDS + "/pair", Access.TD, shown_by=next_rounds)
def pair_sections(ctx: Context, tournament_id: str, command: ChosenRounds) -> Redirect:
    _tell_of(all_sections.pair_all(ctx, tournament_id, command))
    return Redirect(ROUNDS.format(tournament_id=tournament_id))


@pages.post(ROUNDS + "/publish", Access.TD, shown_by=next_rounds)
def publish_sections(ctx: Context, tournament_id: str, command: ChosenRounds) -> Redirect:
    _tell_of(all_sections.publish_all(ctx, tournament_id, command))
    return Redirect(ROUNDS.format(tournament_id=tournament_id), "The pairings are published.")


def _tell_of(refusals: all_sections.Refusals) -> None:
    if refusals:
        raise Conflict("not_every_section", " ".join(refusals.values()))


@pages.get(ROUND + "/pairings", Access.TD)
def pairings_page(ctx: Context, tournament_id: str, section_id: str, round_number: int) -> Page:
    opened = open_round(ctx, tournament_id, section_id, round_number)
    in_play = opened.in_play
    return Page(
        "rounds/pairings.html",
        {"rules": in_play.section.pairing_rules},
        tournament=in_play.tournament,
        in_play=in_play,
        opened=opened,
        prizes_paid=already_paid(ctx, in_play.tournament),
        pairings=pairings_with_disputes(ctx, opened),
        refusal=pair_round.why_not_next(in_play, round_number),
        can_take_back=not publish.why_not_taken_back(opened),
        teams=ToPair(in_play, opened.field, opened.rules).teams_present,
        siblings=[] if in_play.is_paired_at_once else list(likely_siblings(opened.field)),
    )


def _back(tournament_id: str, section_id: str, number: int, notice: str | None = None) -> Redirect:
    return Redirect(section_url(tournament_id, section_id, f"rounds/{number}/pairings"), notice)


@pages.post(ROUND + "/pairings", Access.TD, shown_by=pairings_page)
def pair_a_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: NewPairings
) -> Redirect:
    pair_round.pair_round(ctx, tournament_id, section_id, round_number, command)
    return _back(tournament_id, section_id, round_number)


@pages.post(ROUND + "/adjustments", Access.TD, shown_by=pairings_page)
def adjust_pairings(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: Adjustment
) -> Redirect:
    opened = adjust.adjust(ctx, tournament_id, section_id, round_number, command)
    notice = "The published round is corrected." if opened.is_published else "The draft is changed."
    return _back(tournament_id, section_id, round_number, notice)


@pages.post(ROUND + "/publish", Access.TD, shown_by=pairings_page)
def publish_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: Publish
) -> Redirect:
    publish.publish(ctx, tournament_id, section_id, round_number, command)
    return _back(tournament_id, section_id, round_number, f"Round {round_number} is published.")


@pages.post(ROUND + "/take-back", Access.TD, shown_by=pairings_page)
def take_round_back(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: TakeBack
) -> Redirect:
    publish.take_back(ctx, tournament_id, section_id, round_number, command)
    return _back(tournament_id, section_id, round_number, f"Round {round_number} is a draft again.")


@pages.post(ROUND + "/withdrawals", Access.TD, shown_by=pairings_page)
def withdraw_imported_player(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: LineWithdrawal
) -> Redirect:
    absences.withdraw_line(ctx, tournament_id, section_id, command)
    notice = "They are withdrawn." if command.withdrawn else "They will be paired again."
    return _back(tournament_id, section_id, round_number, notice)
