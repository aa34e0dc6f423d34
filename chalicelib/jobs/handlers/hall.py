from chalicelib.hall.catch_up import catch_up, follow_edits
from chalicelib.hall.models import HallChanged
from chalicelib.jobs.function import Handlers
from chalicelib.registrations.jobs import EntriesEdited

HANDLERS: Handlers = {HallChanged: [catch_up], EntriesEdited: [follow_edits]}
