"""What is done for each kind of job. Several packages may each handle the same one."""

from chalicelib.core.discovery import declared_in
from chalicelib.jobs.function import Handlers

HANDLERS: Handlers = {}
for declared in declared_in(__name__, "HANDLERS"):
    for job, handlers in declared.items():
        HANDLERS.setdefault(job, []).extend(handlers)
