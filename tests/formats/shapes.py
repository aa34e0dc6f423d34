"""Each stored class's format in a release, and a digest of its fields and those of its parts."""

import json
from dataclasses import is_dataclass
from enum import Enum
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

FOLDER = Path(__file__).parent / "released_shapes"


def _fields_of(kind):
    if is_dataclass(kind):
        return get_type_hints(kind)
    kind.model_rebuild()
    return {name: field.annotation for name, field in kind.model_fields.items()}


def _leaves(kind, at, within):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        yield from (f"{at}={choice}" for choice in arguments)
    elif origin:
        for each in arguments[:1] if origin is Annotated else arguments:
            yield from _leaves(each, at, within)
    elif not isinstance(kind, type) or kind in within:
        yield at
    elif issubclass(kind, Enum):
        yield from (f"{at}={choice.value}" for choice in kind)
    elif issubclass(kind, BaseModel) or is_dataclass(kind):
        for name, each in _fields_of(kind).items():
            yield from _leaves(each, f"{at}.{name}", {*within, kind})
    else:
        yield f"{at}:{kind.__name__}"


def shape_of(model):
    leaves = set(_leaves(model, "", set())) - {".format:int"}
    return sha256("\n".join(sorted(leaves)).encode()).hexdigest()[:12]


def write_shapes(release, models):
    shapes = {
        f"{each.__module__}:{each.__name__}": [each.current_format(), shape_of(each)]
        for each in models
        if not each.__name__.startswith("_")
    }
    lines = (f" {json.dumps(name)}: {json.dumps(shapes[name])}" for name in sorted(shapes))
    (FOLDER / f"{release}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def read_shapes(release):
    return json.loads((FOLDER / f"{release}.json").read_text())
