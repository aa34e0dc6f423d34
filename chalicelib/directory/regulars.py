"""Whom a director can enter with one tap: everyone whom the club knows."""

from datetime import date
from typing import NamedTuple

from chalicelib.clubs.manage import show_club
from chalicelib.directory.browse import matches
from chalicelib.gateways.context import Context
from chalicelib.members.standing import club_members
from chalicelib.players.identity import identities
from chalicelib.players.models import Player
from chalicelib.players.profiles import MemberProfile, search_members
from chalicelib.players.recognise import players_now
from chalicelib.registrations.directing.club_players import listed_players
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import list_entries
from chalicelib.series.earlier_dates import dates_before
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.weekly import is_club_night
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import list_of_club

RECENT_EVENTS = 4
MOST_RECENT = 100
MOST_FOUND = 8


class Regular(NamedTuple):
    player: Player
    entry: Entry | None = None  # in this tournament


class ClubSearch(NamedTuple):
    regulars: list[Regular]
    members: list[MemberProfile]  # who have yet to play
    more: int  # how many others match


def recent_players(ctx: Context, tournament_id: str) -> list[Player]:
    """By name, those of the last few events who have not entered this one. Until a club night
    has had players on dates of its own, the club's members are among them."""
    tournament = directed(ctx, tournament_id)
    seen: dict[str, None] = {}
    for event in _events_before(ctx, tournament):
        entries = list_entries(ctx.table, event.id)
        seen |= {each.player_id: None for each in entries if each.player_id and each.is_active}
        if len(seen) >= MOST_RECENT:
            break
    if is_club_night(tournament) and not (seen and dates_before(ctx, tournament)):
        members = club_members(ctx, show_club(ctx, tournament.club_id))
        seen = {each.player.id: None for each in members if each.is_current} | seen
    entered = _entries_by_player(ctx, tournament)
    waiting = [each for each in seen if each not in entered][:MOST_RECENT]
    players = {each.id: each for each in players_now(ctx, tournament.club_id, waiting).values()}
    listed = (each for each in players.values() if each.is_listed and each.id not in entered)
    return sorted(listed, key=lambda player: player.name.sort_key)


def _events_before(ctx: Context, tournament: Tournament) -> list[Tournament]:
    """The latest first. For a series date they are the series' own, once it has any."""
    day = min(tournament.starts_on, ctx.now().astimezone(tournament.zone).date())
    earlier = dates_before(ctx, tournament) or [
        each
        for each in list_of_club(ctx.table, tournament.club_id)
        if each.starts_on <= tournament.starts_on
        and each.id != tournament.id
        and not each.cancelled
    ]
    earlier.sort(key=lambda each: (each.starts_on <= day, each.starts_on), reverse=True)
    return earlier[:RECENT_EVENTS]


def find_regulars(ctx: Context, tournament_id: str, words: str) -> list[Regular]:
    """Those who were here last come first."""
    tournament = directed(ctx, tournament_id)
    players = [each for each in listed_players(ctx, tournament.club_id) if matches(each, words)]
    players.sort(key=lambda each: each.name.sort_key)
    players.sort(key=lambda each: each.last_entered_on or date.min, reverse=True)
    entered = _entries_by_player(ctx, tournament) if players else {}
    return [Regular(player, entered.get(player.id)) for player in players]


def search_club(ctx: Context, tournament_id: str, words: str) -> ClubSearch:
    regulars = find_regulars(ctx, tournament_id, words)
    known = {identity for each in regulars for identity in each.player.identities}
    members = [
        each
        for each in search_members(ctx, directed(ctx, tournament_id).club_id, words)
        if known.isdisjoint(identities(each.profile.details, each.email))
    ]
    more = len(regulars[MOST_FOUND:]) + len(members[MOST_FOUND:])
    return ClubSearch(regulars[:MOST_FOUND], members[:MOST_FOUND], more)


def _entries_by_player(ctx: Context, tournament: Tournament) -> dict[str | None, Entry]:
    entries = sorted(list_entries(ctx.table, tournament.id), key=lambda entry: entry.is_active)
    return {entry.known_player_id: entry for entry in entries}
