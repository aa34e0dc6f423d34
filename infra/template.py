"""The stack's own resources, as resources.yaml gives them."""

from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]


def load_template() -> Json:
    template: Json = yaml.safe_load(Path(__file__).with_name("resources.yaml").read_text())
    return template
