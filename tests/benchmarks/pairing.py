"""Every round of random events. Run with `python -m tests.benchmarks.pairing [PART]`."""

import resource
import statistics
import sys
import time
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from gacrux.pairing import pairing as gacrux

from chalicelib.pairing.engines import pair
from chalicelib.pairing.request import TeamMates
from chalicelib.results.boards import Outcome
from tests.support.swiss import DUTCH, USCHESS, League, random_event


def timed(work, times):
    def run(*arguments, **options):
        started = time.process_time()
        answer = work(*arguments, **options)
        times.append(time.process_time() - started)
        return answer

    return run


@contextmanager
def rounds_of(label):
    times, alone = [], []
    with patch.object(gacrux, "compute_pairing", timed(gacrux.compute_pairing, alone)):
        yield times
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    share = f"  {sum(times) / sum(alone):.2f} times gacrux alone" if alone else ""
    print(
        f"{label:<40}{len(times):4} rounds  median{statistics.median(times):6.2f} s CPU  "
        f"worst{max(times):6.2f} s{megabytes:6.0f} MB so far{share}",
        flush=True,
    )


def measure(rules, size, events, rounds, teams=0):
    label = f"{rules}, {size:,} players" + (f" of {teams} teams" if teams else "")
    with rounds_of(label) as times:
        for seed in range(events):
            engine = timed(pair, times)
            list(
                random_event(
                    seed, size, rounds, rules, teams, engine, team_mates=TeamMates.PLUS_TWO
                )
            )


def uschess():
    measure(USCHESS, 50, 10, 7)
    measure(USCHESS, 300, 4, 9)
    measure(USCHESS, 300, 2, 7, teams=8)
    measure(USCHESS, 1000, 1, 7, teams=40)
    measure(USCHESS, 2000, 1, 9)
    measure(USCHESS, 3000, 1, 4)


def dutch():
    measure(DUTCH, 10, 1, 3)  # pays for the imports
    measure(DUTCH, 50, 2, 7)
    measure(DUTCH, 150, 1, 9)
    measure(DUTCH, 400, 1, 7)
    measure(DUTCH, 1000, 1, 5)


def teams():
    for size in 30, 150:
        with rounds_of(f"Team Swiss, {size} teams") as times:
            league, chance = League(size, 7), Random(size)
            for _ in range(7):
                timed(league.play, times)(outcome=lambda c=chance: c.choice(list(Outcome)[:3]))


if __name__ == "__main__":
    for part in uschess, teams, dutch:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
