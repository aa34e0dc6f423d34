"""From an uploaded roster to its review. Run with `python -m tests.benchmarks.rosters`.

Each size runs in a process of its own, against ministack, so that its peak memory is its own.
"""

import io
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import openpyxl

from chalicelib.sheets.writing import write_csv
from infra.sandbox import environment
from infra.sandbox.emulator import emulator
from tests.support.club import send_file
from tests.support.world import World

RUNS = 3
MOST_SECONDS, MOST_MEGABYTES, MOST_GROWTH = 15, 256, 12
SECTIONS = ["Open", "Under 1600", "Scholastic"]
HEADER = ["Name", "Section", "Email", "USCF ID", "Rating", "School", "Grade", "DOB", "Sex", "Phone"]


def player(dice, number):
    """All differ, and one in twenty has a grade that is an error."""
    given, family = ("".join(dice.choices("aeioulmnrst", k=7)).title() for _ in range(2))
    return [
        f"{family}, {given}",
        dice.choice(SECTIONS),
        f"{given}{number}@school{number % 500}.example.org",
        30_000_000 + number,
        dice.randint(100, 2400),
        f"School {number % 500}",
        "K-8" if number % 20 == 0 else dice.randint(1, 12),
        f"{dice.randint(1, 12)}/{dice.randint(1, 28)}/{dice.randint(2008, 2020)}",
        dice.choice("MF"),
        f"312 555 {number:04}",
    ]


def roster_file(rows, kind):
    dice = random.Random(6)
    table = [HEADER, *(player(dice, number) for number in range(rows))]
    if kind == "csv":
        return write_csv(table)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in table:
        sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@contextmanager
def timing(times):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    times.append((time.perf_counter() - wall, time.process_time() - cpu))


def reach_review(world, event, content):
    started = event.director.post(f"{event.path}/imports", {"filename": "roster"})
    send_file(started, content)
    assert world.triggers.pump_uploads(wait_seconds=5)
    reply = event.director.request("GET", f"/imports/{started['id']}")
    assert "Review roster" in reply.text
    return f"/imports/{started['id']}"


def measure(rows, kind):
    environment.enter(environment.without_aws(os.environ))
    content, reviews, corrections = roster_file(rows, kind), [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        emulator(Path(folder), PERSIST_STATE="0") as url,
        World.running(url, Path(folder)) as world,
        world.afresh(clock=None),
    ):
        event = world.club().tournament(sections=SECTIONS, starts_on="2099-03-14")
        reach_review(world, event, roster_file(2, kind))  # loads the code and the templates
        for _ in range(RUNS):
            with timing(reviews):
                path = reach_review(world, event, content)
            with timing(corrections):
                event.director.patch(f"{path}/rows/{rows}", {"cells": {"grade": "4"}})
        assert event.director.get(f"{path}/summary")["ticked"] == rows - rows // 20
    wall, cpu = map(statistics.median, zip(*reviews, strict=True))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return wall, cpu, megabytes, statistics.median(wall for wall, _ in corrections)


def main():
    missed = False
    for kind in ("csv", "xlsx"):
        walls = []
        for rows in (1_000, 10_000):
            arguments = [sys.executable, "-m", __spec__.name, str(rows), kind]
            output = subprocess.run(arguments, stdout=subprocess.PIPE, check=True).stdout
            wall, cpu, megabytes, correction = json.loads(output.splitlines()[-1])
            print(
                f"{rows:>6,} rows of {kind:4}: review in {wall:.2f} s ({cpu:.2f} s of CPU), "
                f"peak {megabytes:.0f} MB; a correction in {correction:.2f} s"
            )
            walls.append(wall)
            missed |= wall >= MOST_SECONDS or megabytes >= MOST_MEGABYTES
        print(f"Ten times the rows take {walls[1] / walls[0]:.1f} times as long")
        missed |= walls[1] / walls[0] > MOST_GROWTH
    print(f"Targets: under {MOST_SECONDS} s and {MOST_MEGABYTES} MB, at most {MOST_GROWTH} times")
    return int(missed)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(measure(int(sys.argv[1]), sys.argv[2])))
    else:
        sys.exit(main())
