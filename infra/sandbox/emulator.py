"""Runs ministack as a child process."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from infra.errors import CommandError
from infra.sandbox.environment import LOOPBACK, isolated
from infra.sandbox.loopback import listen, url_of

START_SECONDS = 120


@contextmanager
def emulator(folder: Path, **settings: str) -> Iterator[str]:
    """Yields its address. Its data is kept in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    with listen() as spare:
        url, port = url_of(spare), spare.getsockname()[1]
    inherited = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    environment = isolated(inherited, url) | {
        # Left alone, it binds every interface and removes containers through the Docker socket.
        "BIND_HOST": LOOPBACK,
        "MINISTACK_HOST": LOOPBACK,
        "GATEWAY_PORT": str(port),
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "DOCKER_HOST": f"unix://{folder}/none.sock",
        "LAMBDA_EXECUTOR": "local",
        "PERSIST_STATE": "1",
        "STATE_DIR": str(folder / "state"),
        "S3_PERSIST": "1",
        "S3_DATA_DIR": str(folder / "s3"),
        "TMPDIR": str(folder),
        "LOG_LEVEL": "WARNING",
        **settings,
    }
    script = Path(__file__).with_name("emulator_process.py")
    with (
        (folder / "emulator.log").open("w") as log,
        # In a session of its own, so that Ctrl-C reaches us first and we stop it last.
        subprocess.Popen(
            [sys.executable, "-P", script],
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        _wait_until_listening(process, port, log.name)
        yield url  # leaving closes its standard input, which is its signal to save and stop


def _wait_until_listening(process: "subprocess.Popen[bytes]", port: int, log: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
            return
        time.sleep(0.05)
    raise CommandError(f"The AWS emulator did not start. See {log}")
