"""Asking whether someone who is added by hand is one of the club's players, and adding them so."""

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.directory.usual_entry import known_details, last_entry
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.players import store
from chalicelib.players.identity import identities
from chalicelib.players.known_players import Lookalike, Recognition
from chalicelib.players.models import Player
from chalicelib.players.recognise import player_now
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing.add_player import add_player, admit
from chalicelib.registrations.directing.club_players import known_players
from chalicelib.registrations.directing.link_players import seats_of
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats


def who_is(ctx: Context, tournament_id: str, command: AddPlayer) -> Recognition:
    """Someone with a seat in the section is only a candidate, since this may be a classmate."""
    tournament = directed(ctx, tournament_id)
    found = known_players(ctx, tournament.club_id).recognise(
        command.details(), command.email, on=tournament.starts_on, other_than=command.other_than
    )
    if not found.player or {*identities(command.details(), command.email)} & {
        *found.player.identities
    }:
        return found
    if all(e.section_id != command.section_id for e in seats_of(ctx, found.player, tournament_id)):
        return found
    return Recognition(candidates=(Lookalike(found.player, "Already in this section"),))


def add_entry(ctx: Context, tournament_id: str, command: AddPlayer) -> Entry:
    adding = _add_named_player if command.player_id else add_player
    return adding(ctx, tournament_id, command)


@rereading
def _add_named_player(ctx: Context, tournament_id: str, command: AddPlayer) -> Entry:
    """What the club knows of the player whom `player_id` names fills in what is left out."""
    tournament, seats = directed_with_seats(ctx, tournament_id)
    player = known_player(ctx, tournament.club_id, command.player_id or "", "player_id")
    if any(each.section_id == command.section_id for each in seats_of(ctx, player, tournament_id)):
        message = "This player is already in this section."
        raise Conflict("already_registered", message, field="name")
    known = known_details(tournament, player, last_entry(ctx, player))
    # A rating that is given beside an ID counts as set by hand, and would outlast the look-up.
    looked_up = {f"{each}_rating" for each in ("uscf", "fide") if f"{each}_id" in known}
    gaps = {field for field in known.keys() - looked_up if getattr(command, field) is None}
    command = command.but(**{field: known[field] for field in gaps})
    return add_known(ctx, tournament, seats, player, command, Vetting(ctx))


def add_known(
    ctx: Context,
    tournament: Tournament,
    seats: dict[str, Seats],
    player: Player,
    command: AddPlayer,
    vetting: Vetting | None = None,
) -> Entry:
    admission = admit(ctx, tournament, seats, command, how=OfEntry.ADDED_BY_HAND(), vetting=vetting)
    # Saving the player makes two directors who enter them at once take turns.
    ctx.table.commit(
        *admission.actions,
        store.save_player(player.revised()),
        store.save_appearance(player.id, admission.entry.appearance),
    )
    return admission.entry


def known_player(ctx: Context, club_id: str, player_id: str, field: str) -> Player:
    player = player_now(ctx, club_id, player_id)
    if not player or not player.is_listed:
        raise Invalid.at(field, "unknown_player", "Choose one of this club's players.")
    return player
