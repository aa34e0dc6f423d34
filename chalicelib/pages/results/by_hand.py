"""Typing a section's rounds, final places, line-ups and substitutions."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.results.files import SECTION, section_url
from chalicelib.results.boards import check_round
from chalicelib.results.section_players import Roll
from chalicelib.results.section_results import Desk, open_desk
from chalicelib.rounds import as_typed, by_hand, line_ups
from chalicelib.rounds.commands import FinalPlaces, LineUps, NewSubstitution, RoundResults
from chalicelib.web.routes import Access

pages = Pages(__name__)


def _page(template: str, desk: Desk, form: dict[str, object], **values: object) -> Page:
    form = form | {"version": desk.results.version}
    return Page(f"results/{template}.html", form, tournament=desk.tournament, desk=desk, **values)


@pages.get(SECTION + "/rounds/{round_number}", Access.TD)
def round_form(ctx: Context, tournament_id: str, section_id: str, round_number: int) -> Page:
    desk = open_desk(ctx, tournament_id, section_id)
    check_round(round_number)
    roll = Roll(desk, round_number)
    return _page(
        "round", desk, as_typed.of_round(desk, roll, round_number), roll=roll, number=round_number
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
    desk = open_desk(ctx, tournament_id, section_id)
    return _page("places", desk, as_typed.of_places(roll := Roll(desk)), roll=roll)


@pages.post(SECTION + "/places", Access.TD, shown_by=places_form)
def save_places(
    ctx: Context, tournament_id: str, section_id: str, command: FinalPlaces
) -> Redirect:
    by_hand.record_places(ctx, tournament_id, section_id, command)
    return Redirect(f"/tournaments/{tournament_id}/results", "The places are saved.")


@pages.get(SECTION + "/line-ups", Access.TD)
def line_ups_form(ctx: Context, tournament_id: str, section_id: str) -> Page:
    desk = open_desk(ctx, tournament_id, section_id)
    return _page("line_ups", desk, as_typed.of_line_ups(roll := Roll(desk)), roll=roll)


@pages.post(SECTION + "/line-ups", Access.TD, shown_by=line_ups_form)
def save_line_ups(ctx: Context, tournament_id: str, section_id: str, command: LineUps) -> Redirect:
    line_ups.set_line_ups(ctx, tournament_id, section_id, command)
    return Redirect(section_url(tournament_id, section_id, "line-ups"), "The line-ups are saved.")


@pages.get(SECTION + "/substitutions", Access.TD)
def substitutions(ctx: Context, tournament_id: str, section_id: str) -> Page:
    desk = open_desk(ctx, tournament_id, section_id)
    return _page(
        "substitutions",
        desk,
        {"from_round": desk.results.table.rounds_played + 1},
        made=[(each, line_ups.say_substitution(desk, each)) for each in desk.results.substitutions],
        leaving=[(each.id, each.player.name) for each in line_ups.who_can_leave(desk)],
        coming=[(each.id, each.player.name) for each in line_ups.who_can_take_over(desk)],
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
