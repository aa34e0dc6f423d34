import threading
import time
from pathlib import Path

import time_machine

from infra.sandbox.journal import Journal

CLOCK_FILE = "clock.jsonl"


def seconds_ahead(path: Path) -> float:
    return float(sum(move["seconds"] for move in Journal(path).read()))


class Clock:
    """Moves time for the whole process, so that the app needs no hook for it."""

    def __init__(self, path: Path) -> None:
        self._journal = Journal(path)
        self._lock = threading.Lock()
        self._traveller: time_machine.Traveller | None = None
        self._shift(seconds_ahead(path))

    def advance(self, seconds: float) -> None:
        self._journal.add({"seconds": seconds})
        self._shift(seconds)

    def _shift(self, seconds: float) -> None:
        with self._lock:
            if self._traveller:
                self._traveller.shift(seconds)
            elif seconds:
                self._traveller = time_machine.travel(time.time() + seconds).start()
