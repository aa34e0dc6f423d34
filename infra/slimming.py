"""Takes out of the dependencies what no function uses, and every cold start would read."""

import gzip
import json
import re
import shutil
from pathlib import Path

from chalicelib.gateways.aws import SERVICES
from infra.template import Json

# Scripts and their records also name this computer's Python, which would make builds differ.
_UNUSED = ("bin", "man", "*.dist-info/RECORD", "icalendar/tests")
_ENDPOINTS = {*SERVICES, "email"}  # SES's endpoints go by that name


def slim(code: Path) -> None:
    services = [*code.glob("botocore/data/*/"), *code.glob("boto3/data/*/")]
    unused = [path for pattern in _UNUSED for path in code.glob(pattern)]
    for path in unused + [each for each in services if each.name not in SERVICES]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    for model in code.glob("botocore/data/*/*/service-2.json.gz"):
        described = json.loads(gzip.decompress(model.read_bytes()), object_hook=_without_prose)
        if model.parts[-3] == "ssm":
            described = _only(described, "GetParameter")
        model.with_suffix("").write_text(json.dumps(described, separators=(",", ":")))
        model.unlink()
    _keep_our_endpoints(code / "botocore/data/endpoints.json")


def _only(service: Json, operation: str) -> Json:
    """With the shapes that it names, and that those name."""
    kept: Json = {}
    unread = [service["operations"][operation]]
    while unread:
        for name in set(re.findall(r'"shape": "(\w+)"', json.dumps(unread.pop()))) - kept.keys():
            kept[name] = service["shapes"][name]
            unread.append(kept[name])
    return service | {"operations": {operation: service["operations"][operation]}, "shapes": kept}


def _without_prose(node: Json) -> Json:
    return node | {"documentation": ""} if isinstance(node.get("documentation"), str) else node


def _keep_our_endpoints(path: Path) -> None:
    listed = json.loads(path.read_text())
    for partition in listed["partitions"]:
        partition["services"] = {k: v for k, v in partition["services"].items() if k in _ENDPOINTS}
    path.write_text(json.dumps(listed, separators=(",", ":")))
