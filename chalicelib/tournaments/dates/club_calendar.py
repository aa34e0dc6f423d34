"""A club's tournaments. A list reads only those that it shows, however old the club is."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.roles import role_in
from chalicelib.core.models import Slice
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import MOST_ACTIONS, Stale
from chalicelib.tournaments import store
from chalicelib.tournaments.models import Tournament

PAST_SHOWN = 20


@dataclass(frozen=True)
class ClubCalendar:
    coming: list[Tournament]  # those still to end, soonest first
    past: list[Tournament]  # latest first
    earlier: int | None  # what to skip for the ones before these, if there are any


def show_calendar(
    ctx: Context, club_id: str, *, most_past: int = PAST_SHOWN, skip: int = 0
) -> ClubCalendar:
    now, last_days = ctx.now(), _last_days(ctx, club_id)
    latest_first = sorted(last_days, key=lambda each: (last_days[each], each), reverse=True)
    # Yesterday may not have ended in the tournament's own zone.
    near = sum(day >= now.date() - timedelta(days=1) for day in last_days.values())
    start, end = near + skip if skip else 0, near + skip + most_past
    found = store.find_tournaments(ctx.table, latest_first[start:end])
    shown = sorted(filter(_listed_for_caller(ctx, club_id), found), key=lambda t: t.starts_on)
    return ClubCalendar(
        coming=[each for each in shown if each.ends_at > now],
        past=[each for each in reversed(shown) if each.ends_at <= now],
        earlier=skip + most_past if end < len(latest_first) else None,
    )


def has_tournaments(ctx: Context, club_id: str) -> bool:
    return bool(store.listed_under(ctx.table, club_id))


def _last_days(ctx: Context, club_id: str) -> dict[str, date]:
    """Those that an earlier release listed without a date are read, and dated, once."""
    listed = store.listed_under(ctx.table, club_id)
    undated = store.find_tournaments(ctx.table, (e.tournament_id for e in listed if not e.last_day))
    dating = [store.list_under_club(each, if_undated=True) for each in undated]
    for first in range(0, len(dating), MOST_ACTIONS):
        with suppress(Stale):  # an edit or another reader was first
            ctx.table.commit(*dating[first : first + MOST_ACTIONS])
    dated = {each.tournament_id: each.last_day for each in listed if each.last_day}
    return dated | {each.id: each.last_day for each in undated}


def page_of_tournaments(ctx: Context, club_id: str, cursor: str | None) -> Slice[Tournament]:
    page = store.page_of_club(ctx.table, show_club(ctx, club_id).id, cursor)
    return page.only(_listed_for_caller(ctx, club_id))


def _listed_for_caller(ctx: Context, club_id: str) -> Callable[[Tournament], bool]:
    role = role_in(ctx, club_id)
    return lambda tournament: tournament.is_listed_for(role)
