"""Trying again when other writers got in the way."""

import random
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from chalicelib.core.errors import Busy

T = TypeVar("T")

FIRST_PAUSE = 0.025
LONGEST_PAUSE = 0.25

# Loops nest (a commit inside a use case), and must not add up their patience.
_deadline: ContextVar[float | None] = ContextVar("retry_deadline", default=None)


def retry(work: Callable[[], T], *, on: type[Exception], seconds: float) -> T:
    """Repeats `work` with full jitter until it stops raising `on`. Out of time, it is Busy."""
    deadline = _deadline.get() or time.monotonic() + seconds
    outer = _deadline.set(deadline)
    ceiling = FIRST_PAUSE
    try:
        while True:
            try:
                return work()
            except on as obstacle:
                if time.monotonic() >= deadline:
                    raise Busy from obstacle
            time.sleep(random.uniform(0, ceiling))  # noqa: S311
            ceiling = min(2 * ceiling, LONGEST_PAUSE)
    finally:
        _deadline.reset(outer)


def out_of_patience() -> bool:
    """For slow work inside a retry loop, which should stop when the loop would."""
    deadline = _deadline.get()
    return deadline is not None and time.monotonic() >= deadline
