"""Takes out of the dependencies what no function uses. What stays is unchanged."""

import shutil
from pathlib import Path

from chalicelib.gateways.aws import SERVICES

# Scripts and their records also name this computer's Python, which would make builds differ.
_UNUSED = ("bin", "man", "*.dist-info/RECORD", "icalendar/tests", "networkx/**/tests")


def slim(code: Path) -> None:
    services = [*code.glob("botocore/data/*/"), *code.glob("boto3/data/*/")]
    unused = [path for pattern in _UNUSED for path in code.glob(pattern)]
    for path in unused + [each for each in services if each.name not in SERVICES]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
