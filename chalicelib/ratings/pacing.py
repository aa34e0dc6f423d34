"""Keeping to each service's limits across all running functions, with people before bulk jobs."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum

from chalicelib.core.errors import Busy
from chalicelib.core.ids import new_code
from chalicelib.gateways.chess_sites.types import AskedTooOften, ServiceUnavailable
from chalicelib.gateways.context import Context
from chalicelib.gateways.retries import retry
from chalicelib.gateways.table import Stale
from chalicelib.ratings import store
from chalicelib.ratings.models import Pace, Service

PAUSE_AFTER_429 = timedelta(minutes=1)
WINDOW_MILLISECONDS = 60_000
POLL_SECONDS = 0.05
SHORTEST_REQUEST = 0.1  # with less time than this, a request would only waste a turn
# Bulk jobs stand back for this long once someone at a form has had to wait.
COURTESY = timedelta(seconds=0.5)


class Priority(Enum):
    """The value is the seconds that one lookup may take, all its requests together."""

    FORM = 2
    BULK = 12


@dataclass(frozen=True)
class Patience:
    priority: Priority
    since: float = field(default_factory=time.monotonic)

    @property
    def seconds_left(self) -> float:
        return float(self.since + self.priority.value - time.monotonic())


@dataclass(frozen=True)
class Limits:
    per_minute: dict[Priority, int] | None = None  # None: one request at a time
    part_of: Service | None = None  # whose turn is needed too


LIMITS = {
    # It refuses at about 100. What bulk jobs may not use is always there for a form.
    Service.USCHESS: Limits({Priority.FORM: 90, Priority.BULK: 60}),
    Service.LICHESS: Limits(),
    # About 60, shared with others who call from a data center.
    Service.FIDE: Limits({Priority.FORM: 50, Priority.BULK: 35}, part_of=Service.LICHESS),
    Service.CHESSCOM: Limits(),
}


def seconds_until_turn(pace: Pace, limits: Limits, priority: Priority, now: datetime) -> float:
    """At least this long, since nobody knows when a request under way will end."""
    waits = [(pace.paused_until - now).total_seconds() if pace.paused_until else 0]
    if limits.per_minute and len(pace.sent) >= (most := limits.per_minute[priority]):
        waits.append((pace.sent[-most] + WINDOW_MILLISECONDS - _milliseconds(now)) / 1000)
    if _lasts(pace.taken_until, now):
        waits.append(POLL_SECONDS)
    if priority is Priority.BULK and _lasts(pace.wanted_until, now):
        waits.append(COURTESY.total_seconds())
    return max(0, *waits)


@contextmanager
def turn(ctx: Context, service: Service, patience: Patience) -> Iterator[float]:
    """Around one request. It gives the seconds left, or is unavailable if none would be."""
    whole = LIMITS[service].part_of
    with (
        _holding_turn(ctx, service, patience),
        _holding_turn(ctx, whole, patience) if whole else nullcontext(),
    ):
        try:
            yield max(patience.seconds_left, SHORTEST_REQUEST)
        except AskedTooOften:
            ctx.table.commit(store.pause(service, ctx.now() + PAUSE_AFTER_429))
            raise


@contextmanager
def _holding_turn(ctx: Context, service: Service, patience: Patience) -> Iterator[None]:
    try:
        taken_by = retry(
            lambda: _take_turn(ctx, service, patience), on=Stale, seconds=patience.seconds_left
        )
    except Busy:
        raise ServiceUnavailable("no turn") from None
    try:
        yield
    finally:
        if taken_by:
            with suppress(Stale):  # it had lapsed, and is someone else's
                ctx.table.commit(store.give_back_turn(service, taken_by))


def _take_turn(ctx: Context, service: Service, patience: Patience) -> str | None:
    pace, now = _wait_for_turn(ctx, service, patience), ctx.now()
    if LIMITS[service].per_minute:
        recent = [at for at in pace.sent if at > _milliseconds(now) - WINDOW_MILLISECONDS]
        pace = pace.revised(sent=[*recent, _milliseconds(now)], taken_by=None)
    else:
        # It lapses by itself if this function dies.
        until = now + timedelta(seconds=patience.seconds_left + 1)
        pace = pace.revised(taken_by=new_code(), taken_until=until)
    ctx.table.commit(store.save_pace(service, pace))
    return pace.taken_by


def _wait_for_turn(ctx: Context, service: Service, patience: Patience) -> Pace:
    while patience.seconds_left > SHORTEST_REQUEST:
        pace, now = store.find_pace(ctx.table, service), ctx.now()
        wait = seconds_until_turn(pace, LIMITS[service], patience.priority, now)
        if not wait:
            return pace
        # Leaves time for the request itself, and never sleeps for a turn that comes too late.
        if wait > patience.seconds_left / 2:
            break
        if patience.priority is Priority.FORM and not _lasts(pace.wanted_until, now + COURTESY / 2):
            ctx.table.commit(store.save_pace(service, pace.revised(wanted_until=now + COURTESY)))
        time.sleep(wait)
    raise ServiceUnavailable("no turn")


def _lasts(until: datetime | None, now: datetime) -> bool:
    return until is not None and until > now


def _milliseconds(instant: datetime) -> int:
    return int(instant.timestamp() * 1000)
