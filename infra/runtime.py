"""The Python that the functions run on, which need not be the one that runs the build."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

VERSIONS = ("3.13", "3.12", "3.14")  # in order of preference

_SAY_VERSION = "import sys; print(sys.implementation.name, '%d.%d' % sys.version_info[:2])"


@dataclass(frozen=True)
class Runtime:
    version: str
    python: str | None  # on this computer; only it can compile for the runtime

    @property
    def name(self) -> str:
        return f"python{self.version}"


def choose_runtime() -> Runtime:
    """The first that this computer has."""
    for version in VERSIONS:
        for python in _candidates(version):
            if _is_version(python, version):
                return Runtime(version, python)
    return Runtime(VERSIONS[0], None)


def _candidates(version: str) -> Iterator[str]:
    yield sys.executable
    if on_path := shutil.which(f"python{version}"):
        yield on_path
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    yield from map(str, sorted(pyenv.glob(f"versions/{version}.*/bin/python")))


def _is_version(python: str, version: str) -> bool:
    """Asked, since pyenv puts a command on the PATH even for a version that is switched off."""
    done = subprocess.run([python, "-S", "-c", _SAY_VERSION], capture_output=True, text=True)
    return done.stdout.split() == ["cpython", version]
