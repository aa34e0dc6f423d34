"""ministack, changed in three ways: it saves as it goes, it never outlives its parent, and it
runs functions on the Python that LAMBDA_PYTHON names."""

import asyncio
import os
import signal
import sys
import threading
import time

from filelock import FileLock
from ministack import app

SAVE_SECONDS = 2


async def _save() -> None:
    app.save_all(app._build_persistence_save_dict())


def _keep_saving() -> None:
    """By itself it saves only when it is asked to stop."""
    took = 0.0
    while True:
        time.sleep(max(SAVE_SECONDS, 10 * took))  # saving blocks it, so do so less as data grows
        started = time.monotonic()
        if app._MAIN_LOOP:
            asyncio.run_coroutine_threadsafe(_save(), app._MAIN_LOOP).result()
        took = time.monotonic() - started


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the parent closes the pipe, or dies
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    sys.executable = os.environ.get("LAMBDA_PYTHON", sys.executable)
    with FileLock("emulator.lock"):  # the last one may still be saving
        threading.Thread(target=_keep_saving, daemon=True).start()
        threading.Thread(target=_stop_with_parent, daemon=True).start()
        app.main()
