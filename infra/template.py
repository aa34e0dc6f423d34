"""The stack's own resources, as resources.yaml and alarms.yaml give them."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]


def load_template() -> Json:
    return deepcopy(_parsed())


@cache
def _parsed() -> Json:
    template = _read("resources.yaml")
    template["Resources"] |= _read("alarms.yaml")
    return template


def _read(name: str) -> Json:
    parsed: Json = yaml.safe_load(Path(__file__).with_name(name).read_text())
    return parsed
