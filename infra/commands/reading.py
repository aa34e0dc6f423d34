from dataclasses import replace
from pathlib import Path

from chalicelib.core.decoding import Model, decode
from chalicelib.core.errors import Invalid, Problem
from chalicelib.core.fields import tidy_line
from chalicelib.core.numbers import parse_json
from chalicelib.results.files.checks import FileReading
from chalicelib.results.files.read_results import read_results
from chalicelib.results.files.sections import FileSections
from chalicelib.sheets.limits import MOST_BYTES
from infra.errors import CommandError


def read_json(path: Path, model: type[Model]) -> Model:
    try:
        return decode(model, parse_json(path.read_bytes()))
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise CommandError(f"{path.name} is not valid JSON: {error}") from None
    except Invalid as problem:
        first = problem.errors[0]
        raise CommandError(tidy_line(f"{first.field or path.name}: {first.message}")) from None


def _read(path: Path, section: str | None) -> FileReading:
    try:
        with path.open("rb") as file:
            return read_results(file.read(MOST_BYTES + 1), section)
    except Problem as problem:
        raise CommandError(problem.message) from None


def read_sections(path: Path) -> dict[str, FileReading]:
    """All that the file holds, by name."""
    names = _read(path, None).sections
    found = {name: _as_one_of_all(read_results_file(path, name)) for name in names}
    return found or {"Open": read_results_file(path, None)}


def _as_one_of_all(found: FileReading) -> FileReading:
    """Without the warning that the other sections were left out."""
    untrue = set(FileSections(found.columns, found.rows).left_out(found.section))
    return replace(found, warnings=[each for each in found.warnings if each not in untrue])


def read_results_file(path: Path, section: str | None) -> FileReading:
    found = _read(path, section)
    if found.question:
        how = " Name it with --section." if found.sections and not found.section else ""
        raise CommandError(found.question + how)
    return found
