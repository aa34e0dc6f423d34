"""The packaged api function's first page, against a process that only imports the stack."""

import shutil
import statistics
import tempfile
from pathlib import Path

from infra.package import ZIP, build
from infra.runtime import choose_runtime
from tests.support.bench import FUTURE, bench_world, first_request, in_a_new_process, say
from tests.support.crowd import fill

RUNS = 11
BARE = """
import boto3, chalice
from pydantic import BaseModel
boto3.client("dynamodb")
"""


def main():
    runtime = choose_runtime()
    python = [runtime.python, "-BS"]
    with tempfile.TemporaryDirectory() as folder, bench_world() as world:
        build(built := Path(folder))
        shutil.unpack_archive(built / ZIP, code := built / "code")
        fill(event := world.club().tournament(starts_on=FUTURE, fee="25.00"), 20)
        pairs = [
            (in_a_new_process(python, code, BARE), first_request(python, code, event.path, {}))
            for _ in range(RUNS)
        ]
        megabytes = (built / ZIP).stat().st_size / 1e6
    bare, ours = (
        statistics.median(run["cpu"] for run in side) for side in zip(*pairs, strict=True)
    )
    say(f"Cold start on {runtime.name}, from a zip of {megabytes:.0f} MB; CPU, median of {RUNS}")
    say(f"  bare {bare:.2f} s, to the event's page {ours:.2f} s: {ours / bare:.2f} times")


if __name__ == "__main__":
    main()
