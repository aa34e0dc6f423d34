import base64
import zlib
from collections.abc import Iterable, Iterator
from typing import TypeVar

from pydantic_core import from_json

from chalicelib.core.errors import NotFound, TooLarge
from chalicelib.core.ids import digest
from chalicelib.core.models import Record
from chalicelib.gateways.actions import Action, Key, Put, remove, save
from chalicelib.gateways.table import Table
from chalicelib.rosters.models import (
    Batch,
    ColumnMemory,
    FilePart,
    Import,
    LookUps,
    RowOutcome,
    SectionMemory,
    TournamentImport,
)
from chalicelib.sheets.limits import MOST_BYTES
from chalicelib.uploads.life_cycle import KEPT_FOR

R = TypeVar("R", bound=Record)

# The bucket's trigger in infra/resources.yaml fires on everything under uploads/.
_FILE_PREFIX = "uploads/rosters/"
_MOST_PACKED = 380_000  # an item holds 400 KB
_BYTES_A_PART = 250_000


class _Packed(Record):
    """A record as compressed JSON, since writes are priced and throttled by their size."""

    packed: str

    @classmethod
    def of(cls, record: Record) -> "_Packed":
        packed = zlib.compress(record.model_dump_json(exclude_none=True).encode())
        if len(text := base64.b64encode(packed).decode()) > _MOST_PACKED:
            raise TooLarge(
                "rows_too_long", "These rows hold too much text. Shorten it in the file."
            )
        return cls(version=record.version, packed=text)

    def unpacked(self, model: type[R]) -> R:
        return model.opened(from_json(zlib.decompress(base64.b64decode(self.packed))))


def file_key(import_id: str) -> str:
    return _FILE_PREFIX + import_id


def import_id_of_file(key: str) -> str:
    return key.removeprefix(_FILE_PREFIX)


def _key(import_id: str) -> Key:
    return Key(f"IMPORT#{import_id}", "IMPORT")


def _numbered(partition: str, number: int) -> Key:
    return Key(partition, f"{number:08}")


def _saving(roster: Import, key: Key, record: Record) -> Put:
    return save(key, record, purge_at=roster.created_at + KEPT_FOR)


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
    return _saving(roster, _key(roster.id), roster)


def remove_import(roster: Import) -> Action:
    return remove(_key(roster.id), roster)


def keys_of_review(table: Table, roster: Import) -> list[Key]:
    kinds = ("ROWS-OF", "LOOK-UPS-OF", "OUTCOMES-OF")
    return [key for kind in kinds for key in table.keys(f"{kind}#{roster.id}")]


def list_under_tournament(roster: Import) -> Action:
    key = Key(f"IMPORTS-OF#{roster.tournament_id}", roster.id)
    return _saving(roster, key, TournamentImport(import_id=roster.id))


def _batch_key(roster: Import, number: int) -> Key:
    """Every set of an import's rows is in one partition, so that all of them can be deleted."""
    return Key(f"ROWS-OF#{roster.id}", f"{roster.review_id}#{number:08}")


def list_batches(table: Table, roster: Import) -> Iterator[Batch]:
    packed = table.query(f"ROWS-OF#{roster.id}", _Packed, prefix=f"{roster.review_id}#")
    return (each.unpacked(Batch) for each in packed)


def find_batch(table: Table, roster: Import, number: int) -> Batch | None:
    """The batch that has this row, or else the next row after it."""
    prefix, before = f"{roster.review_id}#", f"{max(number - 1, 0):08}"
    page = table.page(f"ROWS-OF#{roster.id}", _Packed, prefix=prefix, cursor=before, size=1)
    return page.items[0].unpacked(Batch) if page.items else None


def save_batch(roster: Import, batch: Batch) -> Put:
    return _saving(roster, _batch_key(roster, batch.last), _Packed.of(batch))


def save_file(roster: Import, data: bytes) -> list[Put]:
    parts = (data[start : start + _BYTES_A_PART] for start in range(0, len(data), _BYTES_A_PART))
    return [
        _saving(roster, _file_part_key(roster, n), FilePart(base64=base64.b64encode(part).decode()))
        for n, part in enumerate(parts)
    ]


def get_file(table: Table, roster: Import) -> bytes:
    parts = table.query(f"ROWS-OF#{roster.id}", FilePart, prefix="FILE#")
    return b"".join(base64.b64decode(part.base64) for part in parts)


def keys_of_file(roster: Import) -> list[Key]:
    parts = MOST_BYTES // _BYTES_A_PART + 1 if roster.choices.are_open else 0
    return [_file_part_key(roster, number) for number in range(parts)]


def _file_part_key(roster: Import, number: int) -> Key:
    return Key(f"ROWS-OF#{roster.id}", f"FILE#{number:02}")


def list_look_ups(table: Table, roster: Import) -> Iterator[LookUps]:
    return (each.unpacked(LookUps) for each in table.query(f"LOOK-UPS-OF#{roster.id}", _Packed))


def get_look_ups(table: Table, roster: Import, batch: Batch) -> LookUps:
    packed = table.get(_numbered(f"LOOK-UPS-OF#{roster.id}", batch.last), _Packed)
    return packed.unpacked(LookUps) if packed else LookUps(version=0, last=batch.last)


def save_look_ups(roster: Import, look_ups: LookUps) -> Action:
    key = _numbered(f"LOOK-UPS-OF#{roster.id}", look_ups.last)
    return _saving(roster, key, _Packed.of(look_ups))


def list_outcomes(table: Table, roster: Import) -> Iterator[RowOutcome]:
    return table.query(f"OUTCOMES-OF#{roster.id}", RowOutcome)


def find_outcome(table: Table, roster: Import, number: int) -> RowOutcome | None:
    return table.get(_numbered(f"OUTCOMES-OF#{roster.id}", number), RowOutcome)


def save_outcome(roster: Import, outcome: RowOutcome) -> Action:
    return _saving(roster, _numbered(f"OUTCOMES-OF#{roster.id}", outcome.number), outcome)


def _memory_key(club_id: str, header_key: str) -> Key:
    return Key(f"COLUMNS-OF#{club_id}", digest(header_key))


def find_memories(table: Table, club_id: str, header_keys: Iterable[str]) -> list[ColumnMemory]:
    return table.get_many((_memory_key(club_id, each) for each in header_keys), ColumnMemory)


def save_memory(club_id: str, memory: ColumnMemory) -> Put:
    return Put(_memory_key(club_id, memory.header_key), memory)


def find_section_memories(table: Table, club_id: str, names: Iterable[str]) -> list[SectionMemory]:
    keys = (_memory_key(club_id, f"section:{each.casefold()}") for each in names)
    return table.get_many(keys, SectionMemory)


def save_section_memory(club_id: str, memory: SectionMemory) -> Put:
    return Put(_memory_key(club_id, f"section:{memory.filed_as.casefold()}"), memory)
