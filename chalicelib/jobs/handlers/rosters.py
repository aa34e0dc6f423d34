from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import PlayerErased
from chalicelib.rosters.models import ImportRows, LookUpRows
from chalicelib.rosters.review.commit import import_rows
from chalicelib.rosters.review.erase import erase_from_rosters
from chalicelib.rosters.review.look_ups import look_up_rows

HANDLERS: Handlers = {
    LookUpRows: [look_up_rows],
    ImportRows: [import_rows],
    PlayerErased: [erase_from_rosters],
}
