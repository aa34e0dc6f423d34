"""Who may register themselves, and when."""

from chalicelib.clubs.roles import role_in
from chalicelib.core.clock import say_moment
from chalicelib.core.errors import Conflict, Forbidden, Problem
from chalicelib.gateways.context import Context
from chalicelib.members.store import keeps_members
from chalicelib.tournaments.access import hide_draft
from chalicelib.tournaments.models import Section, Tournament


class Cancelled(Conflict):
    def __init__(self) -> None:
        super().__init__("registration_closed", "This tournament has been canceled.")


class StillADraft(Conflict):
    def __init__(self) -> None:
        super().__init__("draft", "This tournament is a draft. Publish it first.")


class NotAClubMember(Forbidden):
    def __init__(self, field: str) -> None:
        message = (
            "Only the club’s members can enter. Give the name and email address that the "
            "membership is under, or join first."
        )
        super().__init__("members_only", message, field=field)


def why_closed(ctx: Context, tournament: Tournament) -> Problem | None:
    """Why nobody can sign up, or add a round."""
    if tournament.cancelled:
        return Cancelled()
    if tournament.draft:
        return StillADraft()
    if tournament.td_managed:
        return Conflict("td_managed", "The directors add every player to this tournament.")
    if opens_at := tournament.opens_after(ctx.now()):
        message = f"Registration opens on {say_moment(opens_at, tournament.zone)}."
        return Conflict("not_open_yet", message)
    if not tournament.takes_entries_at(ctx.now()):
        return Conflict("registration_closed", "Registration for this tournament has closed.")
    return None


def why_turned_away(ctx: Context, tournament: Tournament) -> Problem | None:
    """Why the caller cannot register. Where a club has dues, it depends on whom they enter.
    Whoever may not know of the tournament is not told why."""
    hide_draft(ctx, tournament)
    closed = why_closed(ctx, tournament)
    if closed or not tournament.is_members_only:
        return closed
    if role_in(ctx, tournament.club_id) or keeps_members(ctx.table, tournament.club_id):
        return None
    return Forbidden("members_only", "Only the club's members can enter this tournament.")


def open_section(tournament: Tournament, section_id: str, *, field: str) -> Section:
    section = tournament.section(section_id, field=field)
    if section.closed:
        message = f"{section.name} is closed to online registration."
        raise Conflict("section_closed", message, field=field)
    return section
