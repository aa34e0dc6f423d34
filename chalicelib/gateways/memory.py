"""What one process keeps between requests, to spare the table. Others know nothing of it."""

import threading
import time
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from cachetools import LRUCache, TTLCache

from chalicelib.gateways.actions import Key

T = TypeVar("T")

LONGEST_LAG_SECONDS = 5


class RecentReads:
    def __init__(self) -> None:
        self._by_partition = TTLCache[str, dict[Hashable, Any]](100, LONGEST_LAG_SECONDS, time.time)
        self._lock = threading.Lock()

    def recall(self, partition: str, request: Hashable, read: Callable[[], T]) -> T:
        with self._lock:
            replies = self._by_partition.setdefault(partition, {})
        reply: T = replies[request] if request in replies else replies.setdefault(request, read())
        return reply

    def forget(self, keys: Iterable[Key]) -> None:
        with self._lock:
            for key in keys:
                self._by_partition.pop(key.partition, None)


class RunningTallies:
    """Counts that are added to the table's in batches, so most visitors never cause a write."""

    def __init__(self) -> None:
        self._stored_and_unsaved = LRUCache[Key, tuple[int, int]](10_000)
        self._lock = threading.Lock()

    def count(self, key: Key, batch: int, add: Callable[[int], int]) -> int:
        """The count as far as this process knows. `add` stores a batch, and returns the sum."""
        with self._lock:
            stored, unsaved = self._stored_and_unsaved.get(key, (0, 0))
            unsaved = (unsaved + 1) % batch
            self._stored_and_unsaved[key] = stored, unsaved
        if unsaved:
            return stored + unsaved
        stored = add(batch)
        with self._lock:
            self._stored_and_unsaved[key] = stored, self._stored_and_unsaved.get(key, (0, 0))[1]
        return stored
