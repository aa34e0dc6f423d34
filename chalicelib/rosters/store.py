from collections.abc import Iterator

from chalicelib.core.errors import NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action, Key, Put, save, unchanged
from chalicelib.gateways.table import PAGE_SIZE, Table
from chalicelib.rosters.models import KEPT_FOR, Import, Row, TournamentImport

# The bucket's trigger in infra/resources.yaml fires on everything under uploads/.
_FILE_PREFIX = "uploads/rosters/"


def file_key(import_id: str) -> str:
    return _FILE_PREFIX + import_id


def import_id_of_file(key: str) -> str:
    return key.removeprefix(_FILE_PREFIX)


def _key(import_id: str) -> Key:
    return Key(f"IMPORT#{import_id}", "IMPORT")


def _rows_partition(import_id: str, review_id: str | None) -> str:
    return f"ROWS-OF#{import_id}#{review_id}"


def _row_key(import_id: str, review_id: str | None, number: int) -> Key:
    return Key(_rows_partition(import_id, review_id), f"{number:08}")


def find_import(table: Table, import_id: str) -> Import | None:
    return table.get(_key(import_id), Import)


def get_import(table: Table, import_id: str) -> Import:
    if found := find_import(table, import_id):
        return found
    raise NotFound("import")


def list_imports(table: Table, tournament_id: str) -> list[Import]:
    listed = table.query(f"IMPORTS-OF#{tournament_id}", TournamentImport)
    return table.get_many((_key(each.import_id) for each in listed), Import)


def save_import(roster: Import) -> Action:
    return save(_key(roster.id), roster, purge_at=roster.created_at + KEPT_FOR)


def import_unchanged(roster: Import) -> Action:
    return unchanged(_key(roster.id), roster)


def list_under_tournament(roster: Import) -> Action:
    key = Key(f"IMPORTS-OF#{roster.tournament_id}", roster.id)
    return Put(key, TournamentImport(import_id=roster.id), purge_at=roster.created_at + KEPT_FOR)


def get_row(table: Table, roster: Import, number: int) -> Row:
    if row := table.get(_row_key(roster.id, roster.review_id, number), Row):
        return row
    raise NotFound("row")


def list_rows(table: Table, roster: Import) -> Iterator[Row]:
    return table.query(_rows_partition(roster.id, roster.review_id), Row)


def page_of_rows(
    table: Table, roster: Import, cursor: str | None, size: int = PAGE_SIZE
) -> Slice[Row]:
    return table.page(_rows_partition(roster.id, roster.review_id), Row, cursor=cursor, size=size)


def save_row(roster: Import, row: Row) -> Put:
    key = _row_key(row.import_id, row.review_id, row.number)
    return save(key, row, purge_at=roster.created_at + KEPT_FOR)
