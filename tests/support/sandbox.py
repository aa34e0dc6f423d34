"""`clubknight serve` as a user runs it: in a process of its own."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import requests

from infra.sandbox.loopback import listen

COMMAND = Path(sys.executable).with_name("clubknight")


def free_port():
    with listen() as spare:
        return spare.getsockname()[1]


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


class Sandbox:
    @classmethod
    @contextmanager
    def running(cls, folder, command=COMMAND, **options):
        arguments = [command, "serve", "--port", str(free_port()), "--data", folder]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as process:
            try:
                yield cls(process, folder)
            finally:
                process.terminate()

    def __init__(self, process, folder):
        self.process = process
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = process.stdout.readline()
            assert line, "it stopped before it was ready"
            self.greeting += line
        manifest = json.loads((folder / "sandbox.json").read_text())
        self.url, self.sandbox_url, self.token = manifest.values()

    def printed_link(self, label):
        return next(line.split()[-1] for line in self.greeting.splitlines() if label in line)

    def api(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        reply = requests.request(method, f"{self.url}/v1{path}", json=body, headers=headers)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None

    def tournament(self, *, fee=None, **details):
        wanted = {"name": "Spring Open", "starts_on": "2099-03-14", "sections": [{"name": "Open"}]}
        created = self.api("POST", "/clubs/demo/tournaments", wanted | details)
        if fee:
            option = {"description": "Entry fee", "amount": fee}
            self.api("POST", f"/tournaments/{created['id']}/payment-options", option)
        return created

    def enter(self, tournament, name, email):
        entries = [{"section_id": tournament["sections"][0]["id"], "name": name}]
        path = f"/tournaments/{tournament['id']}/orders"
        return self.api("POST", path, {"email": email, "entries": entries})

    def mail_to(self, address):
        messages = requests.get(f"{self.sandbox_url}/mail.json").json()
        return [message for message in messages if message["to"] == address]
