"""Laying a director's answers over a starting point, by the rules of each part's own page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from chalicelib.core.errors import Invalid, Problem
from chalicelib.core.ids import new_code
from chalicelib.core.markdown import with_html
from chalicelib.core.models import Identified, find
from chalicelib.gateways.context import Context
from chalicelib.series.setup import SeatLimit, Setup
from chalicelib.starting_points.commands import (
    EverySection,
    FeeRow,
    SectionRow,
    WholeTournament,
    given,
)
from chalicelib.starting_points.start import Start
from chalicelib.tournaments.bye_rules import for_rounds
from chalicelib.tournaments.commands import NewPaymentOption, NewSection, TournamentDetails
from chalicelib.tournaments.dates.schedule import with_schedule_settled
from chalicelib.tournaments.eligibility import check_ranges
from chalicelib.tournaments.fees.payment_options import changed_option, new_option
from chalicelib.tournaments.manage import check_edit, with_club_defaults
from chalicelib.tournaments.models import Section, Tournament
from chalicelib.tournaments.rated import check_time_controls
from chalicelib.tournaments.sections import ALIKE, chosen_fields


def overlaid(ctx: Context, start: Start, command: WholeTournament) -> Setup:
    changes = with_club_defaults(given(command, TournamentDetails), start.club)
    zone = ZoneInfo(changes.get("timezone", start.setup.tournament.timezone))
    setup = start.setup.moved(command.starts_on, zone)
    was = setup.tournament
    setup = _with_sections(setup.but(tournament=_with_details(was, changes)), command)
    tournament = setup.tournament
    check_time_controls(was, tournament, "sections.{index}.")
    check_edit(ctx, was, tournament, {})
    if "payment_options" in command.model_fields_set:
        tournament = _with_fees(ctx, tournament, command.payment_options, was)
    return setup.but(tournament=tournament)


def _with_details(was: Tournament, changes: dict[str, Any]) -> Tournament:
    if "round_times" in changes:
        changes = {"rounds": None} | changes
    elif "rounds" in changes and not changes["rounds"]:
        changes = changes | {"round_times": []}
    typed = was.but(**with_html(changes, was.description))
    if not (typed.rounds or typed.round_times) and (typed.bye_limit or typed.per_round):
        needed_by = "entry is by the round" if typed.per_round else "byes are allowed"
        raise Invalid.at("rounds", "no_rounds", f"Add at least one round, since {needed_by}.")
    tournament = with_schedule_settled(typed, was)
    is_rescheduled = "round_times" in changes or "rounds" in changes
    if (
        is_rescheduled
        and "ends_on" not in changes
        and (last := [None, *tournament.round_times][-1])
    ):
        day = last.astimezone(tournament.zone).date()
        tournament = tournament.but(ends_on=day if day > tournament.starts_on else None)
    if "bye_rules" in changes or tournament.rounds == was.rounds:
        return tournament
    return tournament.but(bye_rules=for_rounds(was.bye_rules, was.rounds, tournament.rounds))


def _with_sections(setup: Setup, command: WholeTournament) -> Setup:
    tournament, shared = setup.tournament, given(command.every_section, EverySection)
    had = [each.but(**shared) for each in tournament.sections]
    if not command.sections:
        return setup.but(tournament=tournament.but(sections=had))
    _check_ids(command.sections, had, "sections")
    sections, limits = [], []
    for number, row in enumerate(command.sections):
        alike = {name: getattr(had[0], name) for name in ALIKE}
        section = find(had, row.id) or Section(id=new_code(), name=row.name, **alike)
        changes = given(row, NewSection) | {"fields": chosen_fields(section.fields | row.fields)}
        limit = find(setup.limits, section.id)
        capacity = changes.pop("capacity", limit and limit.capacity)
        sections.append(section.but(**changes))
        limits.append(SeatLimit(id=section.id, capacity=capacity))
        check_ranges(sections[-1], f"sections.{number}.")
    for gone in (each for each in had if not find(sections, each.id)):
        tournament = tournament.without_section(gone)
    return setup.but(
        tournament=tournament.but(sections=sections, removed_sections=[]), limits=limits
    )


def _with_fees(
    ctx: Context, tournament: Tournament, rows: list[FeeRow], was: Tournament
) -> Tournament:
    """A fee goes with its section, as it does when that is removed later."""
    _check_ids(rows, was.payment_options, "payment_options")
    fees = []
    for number, row in enumerate(rows):
        with _refused_at(f"payment_options.{number}."):
            if not row.id:
                fees.append(new_option(ctx, tournament, row))
            elif fee := find(tournament.payment_options, row.id):
                fees.append(changed_option(ctx, tournament, fee, given(row, NewPaymentOption)))
    for gone in [each for each in tournament.payment_options if not find(fees, each.id)]:
        tournament = tournament.without_option(gone.id)
    return tournament.but(payment_options=fees, removed_fields=[])


def _check_ids(rows: Sequence[SectionRow | FeeRow], had: Sequence[Identified], at: str) -> None:
    unused = {each.id for each in had}
    for number, row in enumerate(rows):
        if row.id and row.id not in unused:
            message = "The earlier tournament no longer has this. Remove the row, and add it again."
            raise Invalid.at(f"{at}.{number}.id", "unknown_row", message)
        unused -= {row.id}


@contextmanager
def _refused_at(prefix: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.errors = [replace(each, field=prefix + each.field) for each in problem.errors]
        raise
