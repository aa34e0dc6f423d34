"""The package, built from an installed wheel."""

import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

import botocore
import pytest

from app import app
from infra import package, runtime
from tests.support.installed import run

pytestmark = pytest.mark.xdist_group("package")


@pytest.fixture(scope="module")
def unzipped(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unzipped")
    shutil.unpack_archive(built / "deployment.zip", folder)
    return folder


def test_cfn_lint_finds_nothing_in_the_template(built):
    assert run(Path(sys.executable).with_name("cfn-lint"), built / "template.json") == ""


def test_the_zip_holds_wheels_for_the_runtime_that_the_template_names(built):
    [minor] = set(re.findall(r'"Runtime": "python3\.(\d+)"', (built / "template.json").read_text()))
    with zipfile.ZipFile(built / "deployment.zip") as archive:
        names = "\n".join(archive.namelist())
    assert int(minor) == sys.version_info.minor
    assert set(re.findall(r"\.cpython-3(\d+)-(.*)\.so", names)) == {(minor, "x86_64-linux-gnu")}


def test_the_zip_is_within_lambdas_limit_with_the_pairing_engine_in_it(built):
    with zipfile.ZipFile(built / "deployment.zip") as archive:
        assert "gacrux/pairingdutch.py" in archive.namelist()
        assert sum(each.file_size for each in archive.infolist()) < 250 * 2**20


def test_the_zip_is_enough_by_itself_is_precompiled_and_holds_no_sandbox(unzipped):
    import_everything = """
import importlib, json, pkgutil, sys, app, chalicelib
for module in pkgutil.walk_packages(chalicelib.__path__, "chalicelib."):
    importlib.import_module(module.name)
import segno, openpyxl, icalendar, clevercsv, aws_lambda_powertools.utilities.batch
from chalicelib.gateways.aws import SERVICES, Aws
list(map(Aws().client, SERVICES))
print(json.dumps([getattr(module, "__cached__", None) for module in sys.modules.values()]))
"""
    compiled = json.loads(run(sys.executable, "-BS", "-c", import_everything, cwd=unzipped))
    ours = [Path(path) for path in compiled if path and path.startswith(str(unzipped))]
    assert (len(ours) > 500, [path for path in ours if not path.exists()]) == (True, [])
    assert not {"infra", "flask", "ministack", "tests"} & {each.name for each in unzipped.iterdir()}


def test_the_zip_loads_a_routes_module_only_when_asked_and_can_find_every_one(unzipped):
    ask_for_everything = """
import json, sys
from app import app
early = [name for name in sys.modules if name.startswith(("chalicelib.api", "stripe"))]
for path, methods in app.index.items():
    for method, declared in methods.items():
        app._register(*declared)
        assert method in app.routes[path]
print(json.dumps([early, sorted(app.routes)]))
"""
    found = json.loads(run(sys.executable, "-BS", "-c", ask_for_everything, cwd=unzipped))
    assert found == [[], sorted(app.routes)]


def test_the_zip_describes_aws_exactly_as_the_botocore_that_the_tests_run(unzipped):
    ours, installed = unzipped / "botocore", Path(botocore.__file__).parent
    files = [path for path in ours.glob("data/**/*") if path.is_file()]
    assert any("dynamodb" in path.parts for path in files)
    for path in files:
        assert path.read_bytes() == (installed / path.relative_to(ours)).read_bytes(), path


def test_building_for_another_python_is_told_the_price_and_the_cure(tmp_path, capsys):
    package.precompile("python3.99", tmp_path)
    assert f"under python3.99, or give --runtime {runtime.THIS_PYTHON}" in capsys.readouterr().out
