"""Builds deployment.zip and template.json. It needs a package index, but no AWS account."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from chalicelib.web.site import UNKNOWN_PAGE
from infra.errors import CommandError
from infra.runtime import RUNTIME, THIS_PYTHON, wheel_platforms
from infra.sandbox.environment import without_aws
from infra.slimming import slim
from infra.template import Json, load_template

ZIP, TEMPLATE = "deployment.zip", "template.json"

_SOURCE = Path(__file__).parent.parent
# A wheel carries its own copy of what a checkout keeps at the top level.
_BUNDLED = Path(__file__).parent / "bundled"
_CONFIGURATION = _BUNDLED if _BUNDLED.exists() else _SOURCE


def build(out: Path, runtime: str = RUNTIME) -> None:
    """The same source gives the same bytes, so deploying it again changes nothing."""
    print(f"Building for {runtime} ...", flush=True)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        project, code = Path(folder, "project"), Path(folder, "code")
        template = _run_chalice(project)
        install_dependencies(runtime, code)
        shutil.unpack_archive(project / "out" / ZIP, code)
        slim(code)
        preparing = [sys.executable, "-B", "-m", "infra.prepare", str(code)]
        _run("A template does not compile", preparing, _SOURCE)
        precompile(runtime, code)
        _write_zip(code, out / ZIP)
    _route_everything_to_the_site(template)
    for resource in template["Resources"].values():
        if resource["Type"] == "AWS::Serverless::Function":
            resource["Properties"]["Runtime"] = runtime
    (out / TEMPLATE).write_text(json.dumps(template, indent=2))


def _run_chalice(project: Path) -> Json:
    """On a clean copy, and with no dependencies: Chalice would get them for the wrong Python."""
    no_caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(_SOURCE / "chalicelib", project / "chalicelib", ignore=no_caches)
    shutil.copytree(_CONFIGURATION / ".chalice", project / ".chalice")
    shutil.copy(_SOURCE / "app.py", project)
    (project / "resources.json").write_text(json.dumps(load_template()))
    command = [sys.executable, "-B", "-c", "from chalice.cli import main; exit(main())", "package"]
    command += ["--stage", "production", "--merge-template", "resources.json", "out"]
    _run("Chalice could not build the package", command, project)
    template: Json = json.loads((project / "out/sam.json").read_text())
    return template


def install_dependencies(runtime: str, code: Path) -> None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(code)]
    command += ["--no-deps", "--no-compile", "--only-binary", ":all:", "-r", "requirements.txt"]
    command += ["--python-version", runtime.removeprefix("python")]
    command += [f"--platform={platform}" for platform in wheel_platforms(runtime)]
    _run("pip could not get the dependencies. Check your connection", command, _CONFIGURATION)


def precompile(runtime: str, code: Path) -> None:
    """Lambda's disk is read-only, so what is not compiled here is compiled at every cold start."""
    if runtime != THIS_PYTHON:
        print(
            f"Not precompiled, so cold starts will be several times slower. To mend that, install "
            f"Clubknight under {runtime}, or give --runtime {THIS_PYTHON}."
        )
        return
    command = [sys.executable, "-S", "-m", "compileall", "-q", "-j0", "-d", "/var/task", str(code)]
    command += ["--invalidation-mode", "unchecked-hash"]
    _run("The code does not compile", command, code.parent)


def _write_zip(code: Path, path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for file in sorted(filter(Path.is_file, code.rglob("*"))):
            member = zipfile.ZipInfo(file.relative_to(code).as_posix())  # which has a fixed date
            member.external_attr = 0o644 << 16
            archive.writestr(member, file.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=3)


def _run(failure: str, command: list[str], folder: Path) -> None:
    environment = without_aws(os.environ) | {"PYTHONHASHSEED": "0"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise CommandError(f"{failure}:\n{(done.stdout + done.stderr).strip()}")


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
    api["Name"] = api["DefinitionBody"]["info"]["title"] = {"Ref": "AWS::StackName"}  # for alarms
    api["BinaryMediaTypes"] = ["*/*"]
