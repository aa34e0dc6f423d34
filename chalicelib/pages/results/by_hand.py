"""Typing a section's rounds, final places, lineups and substitutions."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.results.files import SECTION, section_url
from chalicelib.prizes.payouts.payout_ledger import already_paid
from chalicelib.results.boards import boards_in, check_round
from chalicelib.results.section_players import SectionPlayers
from chalicelib.results.section_results import SectionInPlay, section_in_play
from chalicelib.rounds import as_typed, by_hand, line_ups
from chalicelib.rounds.commands import FinalPlaces, LineUps, NewSubstitution, RoundResults
from chalicelib.web.routes import Access

pages = Pages(__name__)


def _page(
    ctx: Context, template: str, in_play: SectionInPlay, form: dict[str, object], **values: object
) -> Page:
    form = form | {"version": in_play.results.version}
    values["prizes_paid"] = already_paid(ctx, in_play.tournament)
    return Page(
        f"results/{template}.html", form, tournament=in_play.tournament, in_play=in_play, **values
    )


@pages.get(SECTION + "/rounds/{round_number}", Access.TD)
def round_form(ctx: Context, tournament_id: str, section_id: str, round_number: int) -> Page:
    in_play = section_in_play(ctx, tournament_id, section_id)
    check_round(round_number)
    roll = SectionPlayers(in_play, round_number)
    return _page(
        ctx,
        "round",
        in_play,
        as_typed.of_round(in_play, roll, round_number),
        roll=roll,
        number=round_number,
        numbers=[each.number for each in boards_in(in_play.results.table.players, round_number)],
    )


@pages.post(SECTION + "/rounds/{round_number}", Access.TD, shown_by=round_form)
def save_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: RoundResults
) -> Redirect:
    by_hand.record_round(ctx, tournament_id, section_id, round_number, command)
    here = section_url(tournament_id, section_id, f"rounds/{round_number}")
    return Redirect(here, f"Round {round_number} is saved.")


@pages.get(SECTION + "/places", Access.TD)
def places_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    in_play = section_in_play(ctx, tournament_id, section_id)
    return _page(
        ctx, "places", in_play, as_typed.of_places(roll := SectionPlayers(in_play)), roll=roll
    )


@pages.post(SECTION + "/places", Access.TD, shown_by=places_form)
def save_places(
    ctx: Context, tournament_id: str, section_id: str, command: FinalPlaces
) -> Redirect:
    by_hand.record_places(ctx, tournament_id, section_id, command)
    return Redirect(f"/tournaments/{tournament_id}/results", "The places are saved.")


@pages.get(SECTION + "/line-ups", Access.TD)
def line_ups_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    in_play = section_in_play(ctx, tournament_id, section_id)
    return _page(
        ctx, "line_ups", in_play, as_typed.of_line_ups(roll := SectionPlayers(in_play)), roll=roll
    )


@pages.post(SECTION + "/line-ups", Access.TD, shown_by=line_ups_form)
def save_line_ups(ctx: Context, tournament_id: str, section_id: str, command: LineUps) -> Redirect:
    line_ups.set_line_ups(ctx, tournament_id, section_id, command)
    return Redirect(section_url(tournament_id, section_id, "line-ups"), "The lineups are saved.")


@pages.get(SECTION + "/substitutions", Access.TD)
def substitutions(ctx: Context, tournament_id: str, section_id: str) -> Page:
    in_play = section_in_play(ctx, tournament_id, section_id)
    return _page(
        ctx,
        "substitutions",
        in_play,
        {"from_round": in_play.results.table.rounds_played + 1},
        made=[
            (each, line_ups.say_substitution(in_play, each))
            for each in in_play.results.substitutions
        ],
        leaving=[(each.id, each.player.name) for each in line_ups.who_can_leave(in_play)],
        coming=[(each.id, each.player.name) for each in line_ups.who_can_take_over(in_play)],
    )


@pages.post(SECTION + "/substitutions", Access.TD, shown_by=substitutions)
def substitute(
    ctx: Context, tournament_id: str, section_id: str, command: NewSubstitution
) -> Redirect:
    line_ups.substitute(ctx, tournament_id, section_id, command)
    return Redirect(section_url(tournament_id, section_id, "substitutions"), "Saved.")


@pages.post(SECTION + "/substitutions/{entry_id}/remove", Access.TD, shown_by=substitutions)
def undo_substitution(ctx: Context, tournament_id: str, section_id: str, entry_id: str) -> Redirect:
    line_ups.undo_substitution(ctx, tournament_id, section_id, entry_id)
    return Redirect(section_url(tournament_id, section_id, "substitutions"), "It is undone.")
