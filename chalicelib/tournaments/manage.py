"""Creating a tournament, editing its details and listing a club's."""

from collections.abc import Callable
from typing import Any

from chalicelib.clubs.manage import club_for, show_club
from chalicelib.clubs.models import Club, Role
from chalicelib.clubs.roles import role_in
from chalicelib.core.errors import Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.payments.store import has_payments
from chalicelib.tournaments import store
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.tournaments.commands import NewTournament, TournamentChanges, TournamentDetails
from chalicelib.tournaments.models import Tournament, TournamentRenamed
from chalicelib.tournaments.schedule import with_schedule_settled
from chalicelib.tournaments.seats import Seats, round_counter
from chalicelib.tournaments.sections import new_section, waking_waitlists
from chalicelib.tournaments.views import TournamentView


@rereading
def create_tournament(ctx: Context, club_id: str, command: NewTournament) -> TournamentView:
    club = club_for(ctx, club_id, Role.TD)
    sections = [new_section(each, f"sections.{n}.") for n, each in enumerate(command.sections)]
    draft = Tournament(
        id=new_code(),
        club_id=club.id,
        sections=[section for section, _ in sections],
        created_at=ctx.now(),
        **_with_club_defaults(command.pick(TournamentDetails), club),
    )
    tournament = with_schedule_settled(draft)
    ctx.table.commit(*founding(ctx, tournament, [seats for _, seats in sections]))
    return show_tournament(ctx, tournament.id)


def founding(ctx: Context, tournament: Tournament, seats: list[Seats]) -> list[Action]:
    # A hundred sections' seats would not fit the transaction, and nothing can see them before it.
    ctx.table.put_many([store.create_seats(tournament.id, each) for each in seats])
    return [store.save_tournament(tournament), store.list_under_club(tournament)]


@rereading
def edit_tournament(ctx: Context, tournament_id: str, command: TournamentChanges) -> TournamentView:
    before, seats = directed_with_seats(ctx, tournament_id)
    before.check_version(command.version)
    changes = _with_club_defaults(command.changed(), show_club(ctx, before.club_id))
    if "rounds" in changes and not changes["rounds"] and not any(command.round_times):
        changes["round_times"] = []
    tournament = with_schedule_settled(before.revised(**changes), before)
    _check_suits_its_entries(before, tournament, list(seats.values()))
    if tournament.currency != before.currency and has_payments(ctx.table, tournament.id):
        message = "The currency cannot change once money has been taken."
        raise Invalid.at("currency", "currency_in_use", message)
    jobs = waking_waitlists(ctx, tournament, seats)
    if (tournament.name, tournament.starts_on) != (before.name, before.starts_on):
        jobs.append(post_job(ctx, TournamentRenamed(tournament_id=tournament.id)))
    ctx.table.commit(store.save_tournament(tournament), *jobs)
    return show_tournament(ctx, tournament_id)


def _with_club_defaults(details: dict[str, Any], club: Club) -> dict[str, Any]:
    defaults = {"timezone": club.timezone, "currency": club.currency}
    return {name: defaults.get(name) if value is None else value for name, value in details.items()}


def _check_suits_its_entries(before: Tournament, after: Tournament, seats: list[Seats]) -> None:
    has_players = any(each.taken or each.waiting for each in seats)
    if after.currency != before.currency and (has_players or before.payment_options):
        message = "The currency cannot change once there are entry fees or players."
        raise Invalid.at("currency", "currency_in_use", message)
    if after.per_round != before.per_round and has_players:
        raise Invalid.at("per_round", "has_players", "This cannot change once there are players.")
    for dropped in range((after.rounds or 0) + 1, (before.rounds or 0) + 1):
        if any(each.by_round.get(round_counter(dropped)) for each in seats):
            raise Invalid.at("rounds", "has_players", f"Round {dropped} has players in it.")


@rereading
def show_tournament(ctx: Context, tournament_id: str) -> TournamentView:
    return TournamentView.of(ctx, *store.get_with_seats(ctx.table, tournament_id))


def page_of_tournaments(ctx: Context, club_id: str, cursor: str | None) -> Slice[Tournament]:
    page = store.page_of_club(ctx.table, show_club(ctx, club_id).id, cursor)
    return page.only(_listed_for_caller(ctx, club_id))


def coming_and_past(ctx: Context, club_id: str) -> tuple[list[Tournament], list[Tournament]]:
    """Those still to end, soonest first, and the rest, latest first."""
    listed = filter(_listed_for_caller(ctx, club_id), store.list_of_club(ctx.table, club_id))
    tournaments = sorted(listed, key=lambda each: each.starts_on)
    coming = [each for each in tournaments if each.ends_at > ctx.now()]
    return coming, [each for each in reversed(tournaments) if each.ends_at <= ctx.now()]


def _listed_for_caller(ctx: Context, club_id: str) -> Callable[[Tournament], bool]:
    is_member = role_in(ctx, club_id) is not None
    return lambda tournament: is_member or not tournament.private
