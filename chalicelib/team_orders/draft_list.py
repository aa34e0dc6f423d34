"""Turns a coach's rows into entries, checked and priced as an order's are."""

from collections.abc import Sequence

from chalicelib.core.errors import Conflict, FieldError, Invalid, Problem
from chalicelib.core.models import find
from chalicelib.gateways.context import Context
from chalicelib.players.schools import is_same_school
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations.commands import GuestEntry, PlaceOrder
from chalicelib.registrations.entry_checks import only_as_asked, refuse
from chalicelib.registrations.models import Entry
from chalicelib.registrations.orders.applicants import applicants_of
from chalicelib.registrations.orders.draft_order import chosen_entries, filled_in
from chalicelib.team_orders.commands import TeamPlayer
from chalicelib.tournaments.admission import why_turned_away
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.suggest_section import suggested_section


def why_no_teams(ctx: Context, tournament: Tournament) -> Problem | None:
    if not tournament.team_orders:
        return Conflict("no_team_orders", "This tournament does not take lists from coaches.")
    return why_turned_away(ctx, tournament)


def school_named(tournament: Tournament, typed: str) -> str:
    """As the director spells it, where they have listed the schools."""
    if not tournament.schools:
        return typed
    exact = [each for each in tournament.schools if each.casefold() == typed.casefold()]
    alike = exact[:1] or [each for each in tournament.schools if is_same_school(each, typed)]
    if len(alike) != 1:
        raise Invalid.at("team", "unknown_school", "Choose one of the listed schools.")
    return alike[0]


def drafted(
    ctx: Context, tournament: Tournament, rows: Sequence[TeamPlayer], *, team: str, email: str
) -> list[Entry]:
    wanted = _with_sections(ctx, tournament, rows, team)
    # A hundred look-ups would outlast the request, so ids are otherwise checked in the background.
    sets_a_price = any(option.only_for for option in tournament.payment_options)
    applicants = applicants_of(
        ctx, tournament, wanted, email, Vetting(ctx) if sets_a_price else None
    )
    chosen = chosen_entries(tournament, wanted, None, ctx.now(), applicants)
    players = [
        only_as_asked(
            applicant.player,
            None,
            tournament.section(entry.section_id),
            find(tournament.payment_options, entry.payment_option_id),
        ).but(team=team)
        for applicant, entry in zip(applicants, chosen, strict=True)
    ]
    as_an_order = PlaceOrder.model_construct(entries=wanted, email=email)
    return filled_in(tournament, chosen, as_an_order, players)


def _with_sections(
    ctx: Context, tournament: Tournament, rows: Sequence[TeamPlayer], team: str
) -> list[GuestEntry]:
    wanted, unplaced = [], []
    for index, row in enumerate(rows):
        suggested = None if row.section_id else suggested_section(tournament, row.details())
        if not (section_id := row.section_id or (suggested and suggested.id)):
            message = f"Choose a section for {row.name}."
            unplaced.append(FieldError(f"entries.{index}.section_id", "required", message))
        given = {name: getattr(row, name) for name in row.model_fields_set}
        rounds = row.rounds or tournament.rounds_to_come(ctx.now())
        given |= {"section_id": section_id, "team": team, "rounds": rounds}
        wanted.append(GuestEntry.model_construct(**given))
    refuse(unplaced)
    return wanted
