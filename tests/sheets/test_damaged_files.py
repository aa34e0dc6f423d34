import subprocess
import sys
from pathlib import Path


def test_every_reader_reads_or_refuses_a_damaged_file_within_its_caps():
    command = [sys.executable, "-m", "tests.support.fuzz_readers", "40"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("600 files were read or refused.\n", "")
