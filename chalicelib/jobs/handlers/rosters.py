from chalicelib.jobs.function import Handlers
from chalicelib.players.jobs import PlayerErased
from chalicelib.rosters.commit import import_rows
from chalicelib.rosters.erasing import erase_from_rosters
from chalicelib.rosters.look_ups import look_up_rows
from chalicelib.rosters.models import ImportRows, LookUpRows

HANDLERS: Handlers = {
    LookUpRows: [look_up_rows],
    ImportRows: [import_rows],
    PlayerErased: [erase_from_rosters],
}
