from pathlib import Path

from chalicelib.core.decoding import Model, decode
from chalicelib.core.errors import Invalid
from chalicelib.core.fields import tidy_line
from chalicelib.core.numbers import parse_json
from infra.errors import CommandError


def read_json(path: Path, model: type[Model]) -> Model:
    try:
        return decode(model, parse_json(path.read_bytes()))
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise CommandError(f"{path.name} is not valid JSON: {error}") from None
    except Invalid as problem:
        first = problem.errors[0]
        raise CommandError(tidy_line(f"{first.field or path.name}: {first.message}")) from None
