"""The Python that the functions run on, which need not be the one that runs the build."""

import sys

RUNTIME = "python3.13"
RUNTIMES = ("python3.11", "python3.12", "python3.13", "python3.14")
THIS_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"


def wheel_platforms(runtime: str) -> list[str]:
    """Lambda's 3.11 is on Amazon Linux 2, whose C library is too old for the newer wheels."""
    newer = [] if runtime == "python3.11" else ["manylinux_2_28_x86_64"]
    return [*newer, "manylinux2014_x86_64"]
