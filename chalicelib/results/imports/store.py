from chalicelib.gateways.actions import Action, Key, save
from chalicelib.gateways.table import Table
from chalicelib.results.imports.models import Added, TournamentUpload, Upload
from chalicelib.results.packing import Part, pack, unpack
from chalicelib.uploads.life_cycle import KEPT_FOR

# The bucket's trigger in infra/resources.yaml fires on everything under uploads/.
FILE_PREFIX = "uploads/results/"

_UPLOAD = "UPLOAD"
_ADDED = "ADDED#"


def _partition(upload_id: str) -> str:
    return f"RESULTS-IMPORT#{upload_id}"


def find_upload(table: Table, upload_id: str) -> Upload | None:
    return unpack(table.query(_partition(upload_id), Part, prefix=_UPLOAD), Upload)


def save_upload(upload: Upload) -> list[Action]:
    return pack(Key(_partition(upload.id), _UPLOAD), upload, purge_at=upload.created_at + KEPT_FOR)


def list_under_tournament(upload: Upload) -> Action:
    key = Key(f"RESULTS-IMPORTS-OF#{upload.tournament_id}", upload.id)
    return save(key, TournamentUpload(upload_id=upload.id), purge_at=upload.created_at + KEPT_FOR)


def list_uploads(table: Table, tournament_id: str) -> list[Upload]:
    listed = table.query(f"RESULTS-IMPORTS-OF#{tournament_id}", TournamentUpload)
    return [upload for each in listed if (upload := find_upload(table, each.upload_id))]


def keys_of_upload(table: Table, upload: Upload) -> list[Key]:
    return table.keys(_partition(upload.id))


def added_by(table: Table, upload: Upload) -> dict[int, Added]:
    return {each.start: each for each in table.query(_partition(upload.id), Added, prefix=_ADDED)}


def save_added(upload: Upload, added: Added) -> Action:
    key = Key(_partition(upload.id), f"{_ADDED}{added.start}")
    return save(key, added, purge_at=upload.created_at + KEPT_FOR)
