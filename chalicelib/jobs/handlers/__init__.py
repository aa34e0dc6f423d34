"""What is done for each kind of job, in order."""

from chalicelib.jobs.function import Handlers
from chalicelib.jobs.handlers import registrations, results, rosters

HANDLERS: Handlers = registrations.HANDLERS | rosters.HANDLERS | results.HANDLERS
