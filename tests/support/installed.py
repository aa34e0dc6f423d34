"""Our wheel in an environment of its own, which borrows this one's dependencies."""

import os
import subprocess
import sys
from pathlib import Path

import chalice

CHECKOUT = Path(__file__).parents[2]


def away_from_checkout():
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*arguments, **options):
    done = subprocess.run(
        arguments, capture_output=True, text=True, env=away_from_checkout(), **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(home):
    """Returns the command."""
    run(sys.executable, "-m", "venv", "--without-pip", home)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    run(*pip, "install", "--no-deps", CHECKOUT)
    [packages] = home.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(str(Path(chalice.__file__).parents[1]))
    where = run(home / "bin/python", "-c", "import infra; print(infra.__file__)", cwd=home)
    assert where.startswith(str(home))
    return home / "bin/clubknight"
