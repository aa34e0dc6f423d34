"""Entering players whom the club knows, with what it knows of them."""

from typing import NamedTuple

from chalicelib.core.errors import Conflict, Invalid, Problem
from chalicelib.directory.commands import EnterRegulars
from chalicelib.directory.usual_entry import usual_entry
from chalicelib.directory.who_is import add_known, known_player
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.models import Player
from chalicelib.registrations.commands import AddPlayer, CheckIn
from chalicelib.registrations.directing.check_in import check_in
from chalicelib.registrations.directing.link_players import seats_of
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.access import directed, directed_with_seats


class TickedPlayer(NamedTuple):
    player: Player
    entry: Entry | None = None
    refusal: str | None = None


def enter_regulars(ctx: Context, tournament_id: str, command: EnterRegulars) -> list[TickedPlayer]:
    """Each by themselves, so that one who is refused holds up nobody else."""
    club_id = directed(ctx, tournament_id).club_id
    players = [known_player(ctx, club_id, each, "player_ids") for each in command.player_ids]
    results = []
    for player in {each.id: each for each in players}.values():
        try:
            results.append(TickedPlayer(player, _enter(ctx, tournament_id, player.id, command)))
        except (Conflict, Invalid) as problem:
            results.append(TickedPlayer(player, refusal=_said(problem)))
    return results


def _said(problem: Problem) -> str:
    return problem.errors[0].message if problem.errors else problem.message


@rereading
def _enter(ctx: Context, tournament_id: str, player_id: str, command: EnterRegulars) -> Entry:
    """Someone who has a seat already keeps it, so a second tap changes nothing."""
    tournament, seats = directed_with_seats(ctx, tournament_id)
    player = known_player(ctx, tournament.club_id, player_id, "player_ids")
    for entry in seats_of(ctx, player, tournament_id):
        if command.section_id in (None, entry.section_id):
            is_arriving = command.checked_in and entry.has_seat and not entry.is_unconfirmed
            return check_in(ctx, tournament_id, entry.id, CheckIn()) if is_arriving else entry
    usual = usual_entry(ctx, tournament, player, command.section_id)
    if not usual["section_id"]:
        raise Invalid.at("section_id", "required", "Choose their section.")
    adding = AddPlayer(
        **usual, checked_in=command.checked_in, send_confirmation=command.send_confirmation
    )
    return add_known(ctx, tournament, seats, player, adding)
