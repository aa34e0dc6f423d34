"""Does at build time what would slow every cold start. Run with the package's folder."""

import json
import sys
from pathlib import Path

from app import app
from chalicelib.pages.rendering import COMPILED, templates
from chalicelib.web.site import INDEX

_SOURCE = INDEX.parents[2]


def prepare(code: Path) -> None:
    (code / INDEX.relative_to(_SOURCE)).write_text(json.dumps(app.index, sort_keys=True))
    compiled = code / COMPILED.relative_to(_SOURCE)
    templates.compile_templates(compiled, zip=None, ignore_errors=False)


if __name__ == "__main__":
    prepare(Path(sys.argv[1]))
