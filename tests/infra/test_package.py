"""Builds the package from an installed wheel, deploys it into ministack and uses it."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path
from unittest import mock

import pytest
import requests

from infra.sandbox import environment, loopback
from infra.sandbox.controls import stand_ins
from infra.sandbox.emulator import emulator
from tests.support.club import send_file
from tests.support.sandbox import Sandbox, eventually
from tests.support.stack import Stack

pytestmark = pytest.mark.xdist_group("package")

CHECKOUT = Path(__file__).parents[2]
# Where Python cannot find the checkout.
AWAY = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*arguments, **options):
    done = subprocess.run(arguments, capture_output=True, text=True, env=AWAY, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed_command(tmp_path_factory):
    """Our wheel in an environment of its own, which borrows this one's dependencies."""
    home = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", "--without-pip", home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--no-deps", CHECKOUT)
    [packages] = home.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = run(home / "bin/python", "-c", "import app; print(app.__file__)", cwd=home)
    assert where.startswith(str(home))
    return home / "bin/clubknight"


@pytest.fixture(scope="module")
def built(installed_command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    run(installed_command, "package", ".", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def resources(built):
    return json.loads((built / "template.json").read_text())["Resources"]


@pytest.fixture
def stack(built, tmp_path):
    with (
        emulator(tmp_path, PERSIST_STATE="0", AUTH="true", MINISTACK_HOST="localhost") as url,
        mock.patch.dict(os.environ, environment.isolated(os.environ, url)),
        loopback.listen() as listener,
    ):
        deployed = Stack(built, url, loopback.url_of(listener), tmp_path)
        with loopback.serving(listener, stand_ins(deployed.stripe)):
            yield deployed


def test_the_installed_command_serves_outside_the_checkout(installed_command, tmp_path):
    with Sandbox.running(tmp_path / "data", installed_command, cwd=tmp_path, env=AWAY) as sandbox:
        assert "Riverbend Open" in requests.get(sandbox.printed_link("Enter as a player")).text
        assert "--accent" in requests.get(f"{sandbox.url}/static/site.css").text
        assert "Mail" in requests.get(f"{sandbox.sandbox_url}/mail").text


def test_cfn_lint_finds_nothing_in_the_template(built):
    assert run(Path(sys.executable).with_name("cfn-lint"), built / "template.json") == ""


def test_every_function_has_a_role_of_its_own_with_no_wildcard_action(resources):
    functions = [each for each in resources.values() if each["Type"].endswith("::Function")]
    roles = {function["Properties"]["Role"]["Fn::GetAtt"][0] for function in functions}
    assert len(roles) == len(functions) >= 7
    actions = [
        action
        for role in roles
        for statement in resources[role]["Properties"]["Policies"][0]["PolicyDocument"]["Statement"]
        for action in statement["Action"]
    ]
    assert [action for action in actions if "*" in action or action == "dynamodb:Scan"] == []


def test_the_zip_is_enough_by_itself_and_holds_no_sandbox(built, tmp_path):
    with zipfile.ZipFile(built / "deployment.zip") as package:
        package.extractall(tmp_path)
    import_everything = """
import importlib, pkgutil, app, chalicelib
for module in pkgutil.walk_packages(chalicelib.__path__, "chalicelib."):
    importlib.import_module(module.name)
import segno, aws_lambda_powertools.utilities.batch
"""
    run(sys.executable, "-S", "-c", import_everything, cwd=tmp_path)
    assert not {"infra", "flask", "ministack", "tests"} & {each.name for each in tmp_path.iterdir()}


def test_the_deployed_functions_take_an_entry_its_webhook_and_an_upload(stack):
    stack.api("POST", "/sign-in-links", {"email": "td@example.com"})
    [link] = re.findall(r"/sign-in/(\S+)", eventually(lambda: stack.mail_to("td@example.com")))
    stack.token = stack.api("POST", "/sign-ins", {"link_token": link, "name": "Test"})["token"]
    club = "/clubs/" + stack.api("POST", "/clubs", {"name": "Deployed"})["id"]
    stack.stripe.finish_onboarding(
        stack.api("POST", f"{club}/stripe/onboarding")["url"].split("/")[-1]
    )
    stack.stripe.deliver_events()
    wanted = {"name": "Open", "starts_on": "2099-03-14", "sections": [{"name": "Open"}]}
    created = stack.api("POST", f"{club}/tournaments", wanted)
    event = f"/tournaments/{created['id']}"
    stack.api("POST", f"{event}/payment-options", {"description": "Entry", "amount": "25.00"})

    entry = {"section_id": created["sections"][0]["id"], "name": "Ada Tolbridge"}
    order = stack.api("POST", f"{event}/orders", {"email": "mum@example.com", "entries": [entry]})
    requests.post(f"{order['checkout_url']}/pay").raise_for_status()
    assert "$25.00" in eventually(lambda: stack.mail_to("mum@example.com"))

    started = stack.api("POST", f"{event}/imports", {"filename": "roster.csv"})
    roster = f"/imports/{started['id']}"
    send_file(started, "Name\nJosé Núñez")
    eventually(lambda: stack.api("GET", roster)["status"] == "review")
    stack.api("POST", f"{roster}/commit")
    eventually(lambda: stack.api("GET", roster)["status"] == "done")

    page = stack.request("GET", event)
    assert ("Ada Tolbridge" in page.text, "José Núñez" in page.text) == (True, True)
    assert "Page not found" in stack.request("GET", "/no/such/page").text
    assert stack.invoke("Holds") == stack.invoke("Outbox") == stack.invoke("Daily") == "null"
