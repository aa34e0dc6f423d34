"""What a director should settle with a player before round one. No I/O."""

from datetime import date, datetime

from chalicelib.core.clock import say_date
from chalicelib.players.models import PlayerDetails
from chalicelib.ratings.sources import Source
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.eligibility import unmet_rules
from chalicelib.tournaments.models import Tournament


def misfit(tournament: Tournament, entry: Entry) -> str | None:
    section = tournament.section_even_if_removed(entry.section_id)
    rule = unmet_rules(section, entry.player, tournament.starts_on).get("rating")
    rating = section.rating_of(entry.player)
    standing = f"Rated {rating}" if rating else "Unrated"
    return f"{standing}, and {section.name} is for players who are {rule}." if rule else None


def lapsing_membership(tournament: Tournament, entry: Entry, now: datetime) -> str | None:
    section = tournament.section_even_if_removed(entry.section_id)
    if not section.minds_us_chess_membership:
        return None
    if section.rated_by and not entry.player.uscf_id:
        return "This entry has no US Chess ID yet."
    return membership_gap(entry.player, tournament.last_day, now.astimezone(tournament.zone).date())


def membership_gap(player: PlayerDetails, last_day: date, today: date) -> str | None:
    record, until = player.record_at(Source.USCF), player.uscf_expires_on
    if until and until < last_day:
        ends = "expired on" if until < today else "runs only to"
        return f"US Chess membership {ends} {say_date(until)}."
    is_outsider = record and record.is_member is False and not until
    return "Not a member of US Chess." if is_outsider else None


def doubt(entry: Entry) -> str | None:
    """Why their ids cannot be relied on yet."""
    doubts = (doubt_at(each, entry.player) for each in entry.player.federation_ids)
    return next(filter(None, doubts), None)


def doubt_at(federation: str, player: PlayerDetails) -> str | None:
    if not (player_id := player.federation_ids.get(federation)):
        return None
    label, record = Source(federation).label, player.record_at(federation)
    if not record:
        return f"{label} ID {player_id} has not been checked yet."
    if not record.name:
        return f"{label} does not know ID {player_id}."
    if not record.name.is_like(player.name):
        return f"{label} ID {player_id} belongs to {record.name}."
    return None
