"""Builds deployment.zip and template.json. It needs a package index, but no AWS account."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from chalicelib.web.site import UNKNOWN_PAGE
from infra.errors import CommandError
from infra.sandbox.environment import without_aws
from infra.template import Json, load_template

_SOURCE = Path(__file__).parent.parent
# A wheel carries its own copy of what a checkout keeps at the top level.
_BUNDLED = Path(__file__).parent / "bundled"
_CONFIGURATION = _BUNDLED if _BUNDLED.exists() else _SOURCE


def build(out: Path) -> list[Path]:
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        _lay_out(project)
        _run_chalice(project)
        template = json.loads((project / "out/sam.json").read_text())
        _route_everything_to_the_site(template)
        out.mkdir(parents=True, exist_ok=True)
        shutil.copy(project / "out/deployment.zip", out)
    (out / "template.json").write_text(json.dumps(template, indent=2))
    return [out / "deployment.zip", out / "template.json"]


def _lay_out(project: Path) -> None:
    """A clean copy, so that nothing else in a checkout can end up in the zip."""
    no_caches = shutil.ignore_patterns("__pycache__")
    shutil.copy(_SOURCE / "app.py", project)
    shutil.copytree(_SOURCE / "chalicelib", project / "chalicelib", ignore=no_caches)
    shutil.copy(_CONFIGURATION / "requirements.txt", project)
    shutil.copytree(_CONFIGURATION / ".chalice", project / ".chalice")
    (project / "resources.json").write_text(json.dumps(load_template()))


def _run_chalice(project: Path) -> None:
    command = [sys.executable, "-B", "-c", "from chalice.cli import main; exit(main())", "package"]
    command += ["--stage", "production", "--merge-template", "resources.json", "out"]
    environment = without_aws(os.environ)
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    # Chalice only warns of a dependency that it could not get, and packages without it.
    output = done.stdout + done.stderr
    if done.returncode or "Could not install dependencies" in output:
        raise CommandError(f"Chalice could not build the package:\n{output.strip()}")


def _route_everything_to_the_site(template: Json) -> None:
    """The app finds its own routes, so the gateway needs only two."""
    api = template["Resources"]["RestAPI"]["Properties"]
    operation = api["DefinitionBody"]["paths"]["/"]["get"]
    methods = dict.fromkeys(["get", "head", "options", "post", "put", "patch", "delete"], operation)
    parameter = {"name": "proxy", "in": "path", "required": True, "type": "string"}
    api["DefinitionBody"]["paths"] = {
        "/": methods,
        UNKNOWN_PAGE: {**methods, "parameters": [parameter]},
    }
    api["BinaryMediaTypes"] = ["*/*"]
