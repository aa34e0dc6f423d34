"""Creating a tournament, editing its details and listing a club's."""

from typing import Any

from chalicelib.clubs.manage import club_for, show_club
from chalicelib.clubs.models import Club, Role
from chalicelib.core.errors import Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import Slice
from chalicelib.gateways.context import Context, rereading
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.tournaments.commands import NewTournament, TournamentChanges, TournamentDetails
from chalicelib.tournaments.models import Seats, Tournament
from chalicelib.tournaments.schedule import with_schedule_settled
from chalicelib.tournaments.sections import new_section
from chalicelib.tournaments.views import TournamentView


@rereading
def create_tournament(ctx: Context, club_id: str, command: NewTournament) -> TournamentView:
    club = club_for(ctx, club_id, Role.TD)
    sections = [new_section(wanted) for wanted in command.sections]
    draft = Tournament(
        id=new_code(),
        club_id=club.id,
        sections=[section for section, _ in sections],
        created_at=ctx.now(),
        **_with_club_defaults(command.pick(TournamentDetails), club),
    )
    tournament = with_schedule_settled(draft)
    # A hundred sections' seats would not fit the transaction, and nothing can see them before it.
    ctx.table.put_many([store.create_seats(tournament.id, seats) for _, seats in sections])
    ctx.table.commit(store.save_tournament(tournament), store.list_under_club(tournament))
    return show_tournament(ctx, tournament.id)


@rereading
def edit_tournament(ctx: Context, tournament_id: str, command: TournamentChanges) -> TournamentView:
    before, seats = directed_with_seats(ctx, tournament_id)
    before.check_version(command.version)
    changes = _with_club_defaults(command.changed(), show_club(ctx, before.club_id))
    if "rounds" in changes and not changes["rounds"] and not any(command.round_times):
        changes["round_times"] = []
    tournament = with_schedule_settled(before.revised(**changes), before)
    if tournament.currency != before.currency:
        _check_currency_unused(before, seats)
    ctx.table.commit(store.save_tournament(tournament))
    return show_tournament(ctx, tournament_id)


def _with_club_defaults(details: dict[str, Any], club: Club) -> dict[str, Any]:
    defaults = {"timezone": club.timezone, "currency": club.currency}
    return {name: defaults.get(name) if value is None else value for name, value in details.items()}


def _check_currency_unused(tournament: Tournament, seats: dict[str, Seats]) -> None:
    if tournament.payment_options or any(each.taken for each in seats.values()):
        message = "The currency cannot change once there are entry fees or players."
        raise Invalid.at("currency", "currency_in_use", message)


@rereading
def show_tournament(ctx: Context, tournament_id: str) -> TournamentView:
    return TournamentView.of(ctx, *store.get_with_seats(ctx.table, tournament_id))


def page_of_tournaments(ctx: Context, club_id: str, cursor: str | None) -> Slice[Tournament]:
    return store.page_of_club(ctx.table, show_club(ctx, club_id).id, cursor)


def coming_and_past(ctx: Context, club_id: str) -> tuple[list[Tournament], list[Tournament]]:
    """Those still to end, soonest first, and the rest, latest first."""
    tournaments = sorted(store.list_of_club(ctx.table, club_id), key=lambda each: each.starts_on)
    coming = [each for each in tournaments if each.ends_at > ctx.now()]
    return coming, [each for each in reversed(tournaments) if each.ends_at <= ctx.now()]
