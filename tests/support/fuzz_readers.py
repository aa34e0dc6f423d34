"""Feeds damaged files to every reader. `python -m tests.support.fuzz_readers 5000` is a long run.

It is a process of its own, so that a reader which loops or swells is stopped by the caps.
"""

import io
import random
import resource
import sys
import tempfile
import zipfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from pathlib import Path

from chalicelib.core.errors import Problem
from chalicelib.ratings.nwsrs_file import read_nwsrs_file
from chalicelib.results.files.read_results import read_results
from chalicelib.rosters.matching.preview import preview
from chalicelib.rosters.reading.open_roster import open_roster
from infra.commands.pair import show_pairing
from infra.commands.prizes import show_prizes
from infra.commands.season import show_season
from infra.errors import CommandError
from tests.results import test_files_as_saved as saved
from tests.results import test_reading_files as results
from tests.support.crosstables import as_trf, random_swiss
from tests.support.ratings import nwsrs_line
from tests.support.roster import workbook

MOST_BYTES = 1 << 30
CPU_SECONDS_A_FILE = 20  # a thousand times what one takes
ODD = [
    "",
    "0",
    "9" * 9,
    "9" * 5000,
    "1e999999",
    "e-999999999",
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
PRIZES = """{"rules": "uschess", "based_on": {"target": "9", "entries": "2"},
"players": [{"id": "A", "rank": 1, "points": "4"},
{"id": "B", "rank": 2, "points": "4", "categories": ["U"]}], "limits": {"U": "50"},
"lists": [{"id": "O", "amounts": ["120.00", 40]}, {"id": "U", "category": "U", "amounts": [60]}]}"""
SEASON = """{"base": {"kind": "place", "table": [10, "6"], "ties": "average"},
"best": {"percent": "80"}, "outside": [{"player": "B", "field": "arena", "value": "2"}],
"events": [{"id": "J", "completed": true, "extra": {"A": "-0.5"},
"standings": [{"player": "A", "points": "3"}, {"player": "B", "points": 1.5}]}]}"""
POSITION = """{"round": 2, "players": [{"id": 1, "score": "1", "colours": "W", "opponents": [2]},
{"id": 2, "rating": "900", "score": "0", "colours": "B"}, {"id": 3, "score": "0.5"}]}"""
WORKBOOK = zipfile.ZipFile(
    io.BytesIO(
        workbook(
            lambda book: book["Open"].merge_cells("C2:C3"),
            Open=[["Name", "Rating", "Team"], ["Ada Alder", 1204.0, "Alder"], ["Ben Birch", True]],
        )
    )
)


def read_roster(data):
    opened = open_roster(data)
    list(preview(opened.layout(2027, {}, {}), opened.rows))


def workbook_with(damaged_part):
    """Damage to the zip itself would never get past its checksums."""

    def read(data):
        with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
            for part in WORKBOOK.namelist():
                book.writestr(part, data if part == damaged_part else WORKBOOK.read(part))
        read_roster(saved.getvalue())

    return read, WORKBOOK.read(damaged_part).decode()


def command(show):
    def read(data):
        with tempfile.NamedTemporaryFile(suffix=".json", buffering=0) as file:
            file.write(data)
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                show(Path(file.name), as_json=True)

    return read


PAIR = partial(show_pairing, system="uschess", number=None, total=None, toss=None, section=None)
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
    workbook_with("xl/worksheets/sheet1.xml"),
    workbook_with("xl/workbook.xml"),
    (command(show_prizes), PRIZES),
    (command(show_season), SEASON),
    (command(PAIR), POSITION),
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
                with suppress(Problem, CommandError):
                    read(data)
            except Exception as failure:
                failure.add_note(repr(data[:2000]))
                raise
    print(f"{tries * len(SAMPLES)} files were read or refused.")


if __name__ == "__main__":
    fuzz(int(sys.argv[1]))
