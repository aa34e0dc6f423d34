from chalicelib.jobs.function import Handlers
from chalicelib.rosters.commit import import_rows
from chalicelib.rosters.models import ImportRows, ReviewAgain
from chalicelib.rosters.review import review_again

HANDLERS: Handlers = {ReviewAgain: [review_again], ImportRows: [import_rows]}
