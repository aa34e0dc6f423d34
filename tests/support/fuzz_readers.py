"""Feeds damaged files to every reader. `python -m tests.support.fuzz_readers 5000` is a long run.

It is a process of its own, so that a reader which loops or swells is stopped by the caps.
"""

import random
import resource
import sys
from contextlib import suppress

from chalicelib.core.errors import Problem
from chalicelib.ratings.nwsrs_file import read_nwsrs_file
from chalicelib.results.files.read_results import read_results
from chalicelib.rosters.matching.preview import preview
from chalicelib.rosters.reading.open_roster import open_roster
from tests.results import test_files_as_saved as saved
from tests.results import test_reading_files as results
from tests.support.crosstables import as_trf, random_swiss
from tests.support.ratings import nwsrs_line

MOST_BYTES = 1 << 30
CPU_SECONDS_A_FILE = 20  # a thousand times what one takes
ODD = [
    "",
    "0",
    "9" * 9,
    "9" * 5000,
    "1e999999",
    " ",
    "\n",
    "\t",
    '"',
    "|",
    ":",
    ";",
    "²½",
    "٣",
    "-",
]
ROSTER = """Name,Email,USCF ID,Rating,Grade,Born,Team
"Alder, Ada",ada@example.com,98760011,1204P12,3rd,3/14/2018,Alder Street
Ben Birch,,,unr,K,2020,"""


def read_roster(data):
    opened = open_roster(data)
    list(preview(opened.layout(2027, {}, {}), opened.rows))


SAMPLES = [
    (read_results, as_trf(random_swiss(6, 3)).decode()),
    (read_results, saved.team_file("330 -+   2   3   1", "320  2.0  2.0   3   2", "240 H 3 1")),
    (read_results, saved.us_chess_text()),
    (read_results, f"N Name  Pts |  1\n{saved.RULE}\n1 Ada     1 | +W2\n2 Ben     0 | -B1"),
    (read_results, "Section,Name,Rd 1,,,2\nA,Ada,2,w,1,2:D\nA,Ben,1,b,0,1:D"),
    (read_results, results.WALL_CHART),
    (read_results, results.LICHESS),
    (read_roster, ROSTER),
    (read_roster, "Name=Alder, Ada\nI. D.#=98760011\nRating=1204\n\nName=Birch, Ben\nRating=0"),
    (read_nwsrs_file, "\n".join([nwsrs_line("ALDER", "ADA", "ALDF7K2M", 1184)] * 3)),
]


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        at, span = chance.randrange(len(data) + 1), chance.choice([0, 1, 1, 2, 10, 90])
        odd = chance.choice([chance.choice(ODD).encode(), chance.randbytes(1), data[at:][:99] * 3])
        data = data[:at] + odd + data[at + span :]
    return data


def fuzz(tries):
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    chance = random.Random(1)
    for read, sample in SAMPLES:
        read(sample.encode())
        for _ in range(tries):
            used = resource.getrusage(resource.RUSAGE_SELF).ru_utime
            cap = int(used) + CPU_SECONDS_A_FILE
            resource.setrlimit(resource.RLIMIT_CPU, (cap, resource.RLIM_INFINITY))
            data = damaged(sample.encode(), chance)
            try:
                with suppress(Problem):
                    read(data)
            except Exception as failure:
                failure.add_note(repr(data[:2000]))
                raise
    print(f"{tries * len(SAMPLES)} files were read or refused.")


if __name__ == "__main__":
    fuzz(int(sys.argv[1]))
