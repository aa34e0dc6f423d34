from chalicelib.health.probe import Probe, leave_mark
from chalicelib.jobs.function import Handlers

HANDLERS: Handlers = {Probe: [leave_mark]}
