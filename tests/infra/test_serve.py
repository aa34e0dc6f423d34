"""`clubknight serve`, installed from a wheel and run outside the checkout."""

import os
import signal
import subprocess
from contextlib import contextmanager
from unittest import mock

import pytest
import requests
from filelock import FileLock

from chalicelib.gateways.aws import Aws
from infra.sandbox.emulator import emulator
from infra.sandbox.environment import isolated
from infra.sandbox.loopback import listen
from infra.sandbox.provision import provision
from tests.support.installed import away_from_checkout, run
from tests.support.sandbox import COMMAND, Sandbox, eventually, free_port

pytestmark = pytest.mark.xdist_group("package")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Shared, so that the demo club is built once."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture
def serving(installed_command, data, tmp_path):
    def start(**environment):
        elsewhere = {"cwd": tmp_path, "env": away_from_checkout() | environment}
        return Sandbox.running(data, installed_command, **elsewhere)

    return start


def emulator_has_stopped(folder):
    with FileLock(folder / "aws/emulator.lock", timeout=60):
        return True


def serve_once(port, folder):
    arguments = [COMMAND, "serve", "--port", str(port), "--data", folder]
    return subprocess.run(arguments, capture_output=True, text=True, timeout=60)


def test_data_survives_every_way_of_stopping_and_nothing_is_left_running(serving, data):
    orders, event = [], None
    for ending in (signal.SIGINT, signal.SIGHUP, signal.SIGKILL):
        with serving() as sandbox:
            event = event or sandbox.tournament(fee="25.00")
            orders.append(sandbox.enter(event, f"Before {ending.name}", "ada@example.com"))
            sandbox.process.send_signal(ending)
            assert sandbox.process.wait(60) in (0, -signal.SIGKILL)
            assert emulator_has_stopped(data)
    with serving() as sandbox:
        for order in orders:
            session = order["checkout_url"].rpartition("/")[2]
            requests.post(f"{sandbox.sandbox_url}/checkout/{session}/pay").raise_for_status()
        entries = sandbox.api("GET", f"/tournaments/{event['id']}/entries")["items"]
        assert [entry["status"] for entry in entries] == ["registered"] * 3
        assert eventually(lambda: len(sandbox.mail_to("ada@example.com")) == 3)
        names = [each["name"] for each in sandbox.api("GET", "/clubs/demo/tournaments")["items"]]
        assert names.count("Riverbend Open") == 1
        requests.post(f"{sandbox.sandbox_url}/clock", json={"advance_seconds": 600})
        assert run(COMMAND, "doctor", "--data", data).endswith("All is well.\n")


def test_a_queued_job_is_still_there_after_a_restart_on_another_port(tmp_path):
    @contextmanager
    def queue():
        with emulator(tmp_path) as url, mock.patch.dict(os.environ, isolated({}, url)):
            aws = Aws()
            settings = provision(aws, site_url=url, stripe_url=url)
            yield aws.client("sqs"), settings["CLUBKNIGHT_QUEUE_URL"]

    with queue() as (sqs, address):
        sqs.send_message(QueueUrl=address, MessageBody="a refund")
    with queue() as (sqs, address):
        waiting = sqs.receive_message(QueueUrl=address).get("Messages", [])
    assert [message["Body"] for message in waiting] == ["a refund"]


def test_a_port_in_use_gets_one_clear_line(tmp_path):
    with listen() as taken:
        done = serve_once(taken.getsockname()[1], tmp_path)
    assert (done.returncode, done.stderr.count("\n"), "--port" in done.stderr) == (2, 1, True)


def test_a_data_folder_in_use_gets_one_clear_line(tmp_path):
    with FileLock(tmp_path / "sandbox.lock"):
        done = serve_once(free_port(), tmp_path)
    assert (done.returncode, done.stderr.count("\n"), "--data" in done.stderr) == (2, 1, True)


def test_a_script_pays_and_moves_the_clock_whatever_aws_settings_the_user_has(serving, tmp_path):
    (tmp_path / "unparsable").write_text("[[[")
    with listen() as trap:
        elsewhere = f"http://127.0.0.1:{trap.getsockname()[1]}"
        users_own = {
            "AWS_PROFILE": "production",
            "AWS_CONFIG_FILE": str(tmp_path / "unparsable"),
            "AWS_SHARED_CREDENTIALS_FILE": str(tmp_path / "unparsable"),
            "AWS_ENDPOINT_URL_DYNAMODB": elsewhere,
            "http_proxy": elsewhere,
            "no_proxy": "",
        }
        with serving(**users_own) as sandbox:
            assert "Riverbend Open" in requests.get(sandbox.printed_link("Enter as a player")).text
            assert "--accent" in requests.get(f"{sandbox.url}/static/site.css").text
            assert "Mail" in requests.get(f"{sandbox.sandbox_url}/mail").text
            event = sandbox.tournament(fee="25.00")
            paid, left = (sandbox.enter(event, name, "a@example.com") for name in ("Pat", "Lee"))
            assert requests.post(f"{paid['checkout_url']}/pay").status_code == 200
            requests.post(f"{sandbox.sandbox_url}/clock", json={"advance_seconds": 1801})
            entries = sandbox.api("GET", f"/tournaments/{event['id']}/entries")["items"]
            assert [(entry["name"], entry["amount_paid"]) for entry in entries] == [
                ("Pat", "25.00")
            ]
            for ended in (paid, left):
                assert requests.post(f"{ended['checkout_url']}/pay").status_code == 409
        trap.setblocking(False)
        with pytest.raises(BlockingIOError):
            trap.accept()
