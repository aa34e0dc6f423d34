"""What is done for each kind of job, and once a day. Several packages may handle the same job."""

from chalicelib.core.discovery import declared_in
from chalicelib.jobs.function import Handlers, Task

HANDLERS: Handlers = {}
for declared in declared_in(__name__, "HANDLERS"):
    for job, handlers in declared.items():
        HANDLERS.setdefault(job, []).extend(handlers)

DAILY: list[Task] = [task for declared in declared_in(__name__, "DAILY") for task in declared]
