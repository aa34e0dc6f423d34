"""Creating a tournament, and what must hold when its details change."""

from typing import Any, NamedTuple

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role
from chalicelib.core.errors import Invalid
from chalicelib.core.ids import ALPHABET, new_code
from chalicelib.core.markdown import with_html
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.payments.store import has_payments
from chalicelib.tournaments import store
from chalicelib.tournaments.access import hide_draft
from chalicelib.tournaments.club_seeds import asking_for_seeds
from chalicelib.tournaments.commands import NewTournament, TournamentDetails
from chalicelib.tournaments.dates.schedule import with_schedule_settled
from chalicelib.tournaments.models import Tournament, TournamentRenamed
from chalicelib.tournaments.oversights import oversights_in
from chalicelib.tournaments.rated import check_time_controls
from chalicelib.tournaments.seats import Seats, round_counter
from chalicelib.tournaments.sections import new_section, waking_waitlists
from chalicelib.tournaments.views import TournamentView


class Created(NamedTuple):
    tournament: TournamentView
    is_repeat: bool = False  # the same form made it earlier


def create_tournament(ctx: Context, club_id: str, command: NewTournament) -> TournamentView:
    return create_once(ctx, club_id, command, form_key="").tournament


@rereading
def create_once(ctx: Context, club_id: str, command: NewTournament, form_key: str) -> Created:
    tournament, seats = drafted(ctx, club_id, command)
    new_id = id_for(ctx, club_id, form_key)
    if form_key and store.find_tournaments(ctx.table, [new_id]):
        return Created(show_tournament(ctx, new_id), is_repeat=True)
    ctx.table.commit(*founding(ctx, tournament.but(id=new_id), seats))
    return Created(show_tournament(ctx, new_id))


def id_for(ctx: Context, club_id: str, form_key: str) -> str:
    """However often one form is sent, its key names one tournament."""
    if not form_key:
        return new_code()
    signed = bytes.fromhex(ctx.sign("tournament-id", club_id, ctx.require_actor().id, form_key))
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in signed[:8])


def preview_tournament(ctx: Context, club_id: str, command: NewTournament) -> list[str]:
    return oversights_in(drafted(ctx, club_id, command)[0], ctx.now())


def drafted(ctx: Context, club_id: str, command: NewTournament) -> tuple[Tournament, list[Seats]]:
    club = club_for(ctx, club_id, Role.TD)
    sections = [new_section(each, f"sections.{n}.") for n, each in enumerate(command.sections)]
    draft = Tournament(
        id=new_code(),
        club_id=club.id,
        rule_book=club.rule_book,
        sections=[section for section, _ in sections],
        created_at=ctx.now(),
        **with_html(with_club_defaults(command.pick(TournamentDetails), club)),
    )
    check_time_controls(None, draft, "sections.{index}.")
    return with_schedule_settled(draft), [seats for _, seats in sections]


def founding(ctx: Context, tournament: Tournament, seats: list[Seats]) -> list[Action]:
    # A hundred sections' seats would not fit the transaction, and nothing can see them before it.
    ctx.table.put_many([store.create_seats(tournament.id, each) for each in seats])
    return [store.save_tournament(tournament), store.list_under_club(tournament)]


def saving_edit(
    ctx: Context, before: Tournament, after: Tournament, seats: dict[str, Seats]
) -> list[Action]:
    check_edit(ctx, before, after, seats)
    jobs = [*waking_waitlists(ctx, after, seats), *asking_for_seeds(ctx, before, after)]
    if any(getattr(after, f) != getattr(before, f) for f in ("name", "starts_on", "ends_on")):
        jobs.append(post_job(ctx, TournamentRenamed(tournament_id=after.id)))
    return [store.save_tournament(after), store.list_under_club(after), *jobs]


def check_edit(
    ctx: Context, before: Tournament, after: Tournament, seats: dict[str, Seats]
) -> None:
    _check_suits_its_entries(before, after, list(seats.values()))
    check_time_controls(before, after)
    if after.currency != before.currency and has_payments(ctx.table, after.id):
        message = "The currency cannot change once money has been taken."
        raise Invalid.at("currency", "currency_in_use", message)


def with_club_defaults(details: dict[str, Any], club: Club) -> dict[str, Any]:
    defaults = {"timezone": club.timezone, "currency": club.currency}
    return {name: defaults.get(name) if value is None else value for name, value in details.items()}


def has_prices(tournament: Tournament) -> bool:
    return bool(tournament.payment_options or tournament.add_ons or tournament.refund_rule)


def _check_suits_its_entries(before: Tournament, after: Tournament, seats: list[Seats]) -> None:
    has_players = any(each.taken or each.waiting for each in seats)
    if after.currency != before.currency and (has_players or has_prices(before)):
        message = "The currency cannot change once there are entry fees or players."
        raise Invalid.at("currency", "currency_in_use", message)
    if after.draft and not before.draft and (has_players or before.completed):
        raise Invalid.at("draft", "has_players", "It has players, so it cannot become a draft.")
    if after.per_round != before.per_round and has_players:
        raise Invalid.at("per_round", "has_players", "This cannot change once there are players.")
    for dropped in range((after.rounds or 0) + 1, (before.rounds or 0) + 1):
        if any(each.by_round.get(round_counter(dropped)) for each in seats):
            raise Invalid.at("rounds", "has_players", f"Round {dropped} has players in it.")


@rereading
def show_tournament(ctx: Context, tournament_id: str) -> TournamentView:
    tournament, seats = store.get_with_seats(ctx.table, tournament_id)
    hide_draft(ctx, tournament)
    return TournamentView.of(ctx, tournament, seats)
