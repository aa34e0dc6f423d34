import json
import threading
from contextlib import suppress
from pathlib import Path

from infra.template import Json


class Journal:
    """A stand-in's memory between runs: one JSON object a line, only ever added to."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        path.touch()

    def read(self) -> list[Json]:
        records = []
        for line in self._path.read_text().splitlines():
            with suppress(ValueError):  # a line that was cut short when the process was killed
                records.append(json.loads(line))
        return records

    def add(self, record: Json) -> None:
        with self._lock, self._path.open("a") as file:
            file.write("\n" + json.dumps(record))
