from chalicelib.jobs.function import Handlers
from chalicelib.rosters.commit import import_rows
from chalicelib.rosters.look_ups import look_up_rows
from chalicelib.rosters.models import ImportRows, LookUpRows

HANDLERS: Handlers = {LookUpRows: [look_up_rows], ImportRows: [import_rows]}
