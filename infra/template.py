"""The stack's own resources, as resources.yaml gives them."""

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
    template: Json = yaml.safe_load(Path(__file__).with_name("resources.yaml").read_text())
    return template
