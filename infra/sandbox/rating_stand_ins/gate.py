"""What every stand-in does before it answers: keep to its limits, or be in trouble."""

import threading
import time
from enum import StrEnum

from flask import Blueprint, abort, g, request

SLOW_SECONDS = 3.0


class Health(StrEnum):
    UP = "up"
    SLOW = "slow"
    DOWN = "down"
    RATE_LIMITED = "rate_limited"
    WANTS_KEY = "wants_key"


class Gate:
    def __init__(self, *, per_minute: int | None = None, one_at_a_time: bool = False) -> None:
        self._per_minute = per_minute
        self._counted = f"counted by {id(self)}"  # a request may pass two gates
        self._one_at_a_time = one_at_a_time
        self._lock = threading.Lock()
        self._answering = 0
        self.forget()

    def forget(self) -> None:
        self.health = Health.UP
        self.reply_seconds = 0.0
        self.paths: list[str] = []
        self.too_many = 0  # the 429s that were sent
        self._arrivals: list[float] = []

    def guard(self, routes: Blueprint) -> Blueprint:
        routes.before_request(self._arrive)
        routes.teardown_request(self._leave)
        return routes

    def _arrive(self) -> None:
        with self._lock:
            self.paths.append(request.path)
            now = time.time()
            self._arrivals = [*(at for at in self._arrivals if at > now - 60), now]
            if self._is_over_a_limit():
                self.too_many += 1
                abort(429)
            # A caller who gave up on a slow reply has hung up, and may ask again.
            self._answering += g.setdefault(self._counted, self.health is not Health.SLOW)
        time.sleep(SLOW_SECONDS if self.health is Health.SLOW else self.reply_seconds)
        if self.health is Health.DOWN:
            abort(503)
        if self.health is Health.WANTS_KEY:
            abort(401)

    def _is_over_a_limit(self) -> bool:
        return (
            self.health is Health.RATE_LIMITED
            or (self._one_at_a_time and self._answering > 0)
            or (self._per_minute is not None and len(self._arrivals) > self._per_minute)
        )

    def _leave(self, _: BaseException | None) -> None:
        with self._lock:
            self._answering -= g.get(self._counted, 0)
