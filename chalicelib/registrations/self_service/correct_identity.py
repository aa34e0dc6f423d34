"""A player corrects their own name, or adds or corrects an id."""

from chalicelib.core.errors import Conflict, FieldError
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.check_ids import Vetting
from chalicelib.ratings.sources import Source
from chalicelib.registrations.entry_checks import refuse
from chalicelib.registrations.self_service.my_entry import MyEntry


def corrected(mine: MyEntry, player: PlayerDetails, vetting: Vetting) -> PlayerDetails:
    """The details with what the federations say of any id that is new."""
    before = mine.entry.player
    if (player.name, player.federation_ids) == (before.name, before.federation_ids):
        return player
    if not mine.can_say_who:
        message = "They have played a game, so ask a director to correct their name or ID."
        raise Conflict("has_played", message)
    player = vetting.of_edit(mine.tournament.club_id, mine.tournament.id, before, player)
    if player.name.is_like(before.name):
        return player
    refuse(_ids_of_someone_else(player))
    return player.but(profile_id=None)


def _ids_of_someone_else(player: PlayerDetails) -> list[FieldError]:
    errors = []
    for federation in player.federation_ids:
        record = player.record_at(federation)
        if record and record.name and not record.name.is_like(player.name):
            message = f"That {Source(federation).label} ID is {record.name}’s. Change or clear it."
            errors.append(FieldError(f"{federation}_id", "someone_elses", message))
    return errors
