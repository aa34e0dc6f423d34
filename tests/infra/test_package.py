"""The package, built from an installed wheel."""

import json
import re
import sys
import zipfile
from pathlib import Path

import pytest
import requests

from infra import package, runtime
from tests.support.installed import away_from_checkout, run
from tests.support.sandbox import Sandbox

pytestmark = pytest.mark.xdist_group("package")


def test_the_installed_command_serves_outside_the_checkout(installed_command, tmp_path):
    elsewhere = {"cwd": tmp_path, "env": away_from_checkout()}
    with Sandbox.running(tmp_path / "data", installed_command, **elsewhere) as sandbox:
        assert "Riverbend Open" in requests.get(sandbox.printed_link("Enter as a player")).text
        assert "--accent" in requests.get(f"{sandbox.url}/static/site.css").text
        assert "Mail" in requests.get(f"{sandbox.sandbox_url}/mail").text


def test_cfn_lint_finds_nothing_in_the_template(built):
    assert run(Path(sys.executable).with_name("cfn-lint"), built / "template.json") == ""


def test_the_zip_holds_wheels_for_the_runtime_that_the_template_names(built):
    [minor] = set(re.findall(r'"Runtime": "python3\.(\d+)"', (built / "template.json").read_text()))
    with zipfile.ZipFile(built / "deployment.zip") as archive:
        names = "\n".join(archive.namelist())
    assert int(minor) >= 12
    assert set(re.findall(r"\.cpython-3(\d+)-(.*)\.so", names)) == {(minor, "x86_64-linux-gnu")}


def test_the_zip_is_enough_by_itself_is_precompiled_and_holds_no_sandbox(
    built, lambda_python, tmp_path
):
    with zipfile.ZipFile(built / "deployment.zip") as archive:
        archive.extractall(tmp_path)
    import_everything = """
import importlib, json, pkgutil, sys, app, chalicelib
for module in pkgutil.walk_packages(chalicelib.__path__, "chalicelib."):
    importlib.import_module(module.name)
import segno, openpyxl, icalendar, clevercsv, aws_lambda_powertools.utilities.batch
from chalicelib.gateways.aws import SERVICES, Aws
list(map(Aws().client, SERVICES))
print(json.dumps([getattr(module, "__cached__", None) for module in sys.modules.values()]))
"""
    compiled = json.loads(run(lambda_python, "-BS", "-c", import_everything, cwd=tmp_path))
    ours = [Path(path) for path in compiled if path and path.startswith(str(tmp_path))]
    assert (len(ours) > 500, [path for path in ours if not path.exists()]) == (True, [])
    assert not {"infra", "flask", "ministack", "tests"} & {each.name for each in tmp_path.iterdir()}


def test_a_computer_with_no_new_python_still_builds_for_one_and_is_told_the_price(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(runtime, "VERSIONS", ("3.99",))
    chosen = runtime.choose_runtime()
    package.precompile(chosen, tmp_path)
    assert (chosen.name, chosen.python) == ("python3.99", None)
    assert "Not precompiled: this computer has no python3.99" in capsys.readouterr().out
