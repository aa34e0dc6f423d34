"""The packaged api function's first page, against a process that only imports the stack."""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from infra.package import ZIP, build, install_dependencies
from infra.runtime import THIS_PYTHON
from tests.support.bench import FUTURE, bench_world, first_request, in_a_new_process, say
from tests.support.crowd import fill

RUNS = 41
BARE = """
import boto3, chalice
from pydantic import BaseModel
boto3.client("dynamodb")
"""


def main():
    python = [sys.executable, "-BS"]
    with tempfile.TemporaryDirectory() as folder, bench_world() as world:
        build(built := Path(folder), THIS_PYTHON)
        shutil.unpack_archive(built / ZIP, code := built / "code")
        install_dependencies(THIS_PYTHON, stock := built / "stock")
        shutil.copytree(code / "chalice", stock / "chalice")
        in_a_new_process([sys.executable, "-S"], stock, BARE)  # which compiles what it imports
        assert any(stock.glob("boto3/__pycache__/*.pyc"))
        fill(event := world.club().tournament(starts_on=FUTURE, fee="25.00"), 20)
        os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # as the template sets it
        secret = world.ctx.parameters["origin-secret"]
        cloudfront = {"X-Origin-Secret": secret, "CloudFront-Viewer-Address": "192.0.2.7:443"}
        rounds = [
            (
                first_request(python, code, event.path, cloudfront),
                in_a_new_process(python, stock, BARE),
            )
            for _ in range(RUNS)
        ]
        megabytes = (built / ZIP).stat().st_size / 1e6
    ours, bare = (
        statistics.median(run["cpu"] for run in each) for each in zip(*rounds, strict=True)
    )
    say(f"Cold start on {THIS_PYTHON}, from a zip of {megabytes:.0f} MB; CPU, median of {RUNS}")
    say(f"  to the event's page: {ours:.2f} s")
    say(f"  a bare process: {bare:.2f} s, so {ours / bare:.2f} times")


if __name__ == "__main__":
    main()
