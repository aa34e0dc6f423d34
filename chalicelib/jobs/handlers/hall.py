from chalicelib.hall.catch_up import catch_up
from chalicelib.hall.models import HallChanged
from chalicelib.jobs.function import Handlers

HANDLERS: Handlers = {HallChanged: [catch_up]}
