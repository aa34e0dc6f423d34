"""What the benchmarks share: a world on ministack, a meter, and a process's first request."""

import json
import logging
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from chalicelib.core.telemetry import logger
from infra.sandbox import environment
from infra.sandbox.emulator import emulator
from tests.support.functions import around_functions
from tests.support.world import World

FUTURE = "2099-03-14"  # benchmarks run on the real clock

_FIRST_REQUEST = """
import json, sys, time, types
from app import app
imported = time.process_time()
reply = app(json.loads(sys.argv[1]), types.SimpleNamespace(aws_request_id="1"))
assert reply["statusCode"] == 200, reply
"""
_REPORT = """
import json, time
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
reply = globals().get("reply", {})
print(json.dumps({"cpu": time.process_time(), "mb": int(peak.split()[1]) / 1024,
                  "request_cpu": time.process_time() - globals().get("imported", 0),
                  "bytes": len(json.dumps(reply))}))
"""


def say(line):
    print(line, file=sys.__stdout__, flush=True)


@contextmanager
def bench_world():
    """Logs and metrics are still written, as on Lambda, but to nowhere."""
    environment.enter(environment.without_aws(os.environ))
    with (
        tempfile.TemporaryDirectory() as folder,
        Path(os.devnull).open("w") as nowhere,
        redirect_stdout(nowhere),
        emulator(Path(folder), PERSIST_STATE="0") as url,
        World.running(url, Path(folder)) as world,
        world.afresh(clock=None),
    ):
        logger.registered_handler.setStream(nowhere)
        logging.getLogger("urllib3").setLevel(logging.ERROR)
        yield world


class Invocation(NamedTuple):
    function: str
    cpu: float


@contextmanager
def metering():
    """Yields each run of a function, with its own CPU seconds and not its caller's."""
    runs = []

    def timed(function, run):
        started = time.thread_time()
        result = run()
        runs.append(Invocation(function, time.thread_time() - started))
        return result

    with around_functions(timed):
        yield runs


def in_a_new_process(python, folder, script, *arguments):
    """Its CPU seconds, its peak memory and the size of its reply."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(
        [*python, "-c", script + _REPORT, *arguments],
        cwd=folder,
        env=settings | {"CLUBKNIGHT_GUESTS_PER_NETWORK": "300"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def first_request(python, folder, path, headers):
    event = {
        "path": path,
        "httpMethod": "GET",
        "headers": {"Accept-Encoding": "gzip", **headers},
        "multiValueQueryStringParameters": None,
        "stageVariables": None,
        "requestContext": {"requestId": "1", "identity": {"sourceIp": "192.0.2.1"}},
        "body": None,
    }
    return in_a_new_process(python, folder, _FIRST_REQUEST, json.dumps(event))
