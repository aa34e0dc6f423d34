"""Who may register themselves, and when."""

from chalicelib.clubs.roles import role_in
from chalicelib.core.errors import Conflict, Forbidden, Problem
from chalicelib.gateways.context import Context
from chalicelib.players.models import PlayerDetails
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.models import Section, Tournament, WhoCanRegister


class Cancelled(Conflict):
    def __init__(self) -> None:
        super().__init__("registration_closed", "This tournament has been cancelled.")


def why_closed(ctx: Context, tournament: Tournament) -> Problem | None:
    """Why nobody can sign up, or add a round."""
    if tournament.cancelled:
        return Cancelled()
    if tournament.td_managed:
        return Conflict("td_managed", "The directors add every player to this tournament.")
    if not tournament.takes_entries_at(ctx.now()):
        return Conflict("registration_closed", "Registration for this tournament has closed.")
    return None


def why_turned_away(ctx: Context, tournament: Tournament) -> Problem | None:
    """Why the caller cannot register."""
    closed = why_closed(ctx, tournament)
    members_only = tournament.who_can_register is WhoCanRegister.MEMBERS
    if not closed and members_only and not is_member(ctx, tournament):
        return Forbidden("members_only", "Only the club's members can enter this tournament.")
    return closed


def is_member(
    ctx: Context,
    tournament: Tournament,
    player: PlayerDetails | None = None,
    email: str | None = None,
) -> bool:
    """The one answer to whether the caller, entering this player, counts as the club's member."""
    return role_in(ctx, tournament.club_id) is not None


def as_applicant(
    ctx: Context, tournament: Tournament, player: PlayerDetails, email: str | None
) -> Applicant:
    """Membership is read only if a fee turns on it."""
    matters = any(each.only_for and each.only_for.members for each in tournament.payment_options)
    return Applicant(player, is_member=matters and is_member(ctx, tournament, player, email))


def open_section(tournament: Tournament, section_id: str, *, field: str) -> Section:
    section = tournament.section(section_id, field=field)
    if section.closed:
        message = f"{section.name} is closed to online registration."
        raise Conflict("section_closed", message, field=field)
    return section
