"""A tournament's results are saved one at a time. Scorers who wait for their turn are through
sooner than scorers who all work a result out, and all but one start again.

Only speed rests on a turn: versions still guard every write.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context
from chalicelib.gateways.retries import retry
from chalicelib.scorers import store

LONGEST_TURN = timedelta(seconds=3)


class _Taken(Exception):
    pass


@contextmanager
def in_turn(ctx: Context, tournament_id: str) -> Iterator[None]:
    holder = new_id()

    def take() -> None:
        now = ctx.now()
        if not store.take_turn(ctx.table, tournament_id, holder, now, now + LONGEST_TURN):
            raise _Taken

    retry(take, on=_Taken, seconds=ctx.settings.retry_seconds)
    try:
        yield
    finally:
        store.end_turn(ctx.table, tournament_id, holder)
