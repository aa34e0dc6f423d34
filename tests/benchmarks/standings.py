"""Ranking at size. Run with `python -m tests.benchmarks.standings`."""

import platform
import statistics
import time

from chalicelib.gateways.actions import Key
from chalicelib.results.crosstable import Crosstable
from chalicelib.results.files.read_results import read_results
from chalicelib.results.models import Results, Scoring
from chalicelib.results.packing import pack, unpack
from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.standings.ranking import rank
from chalicelib.standings.tabulate import tabulate
from chalicelib.tournaments.models import Section
from tests.support.crosstables import as_trf, random_swiss

RUNS = 5
FIDE = [Tiebreak(code) for code in ("DE", "BH-C1", "BH", "SB", "TPR")]
US_CHESS = [Tiebreak(code) for code in ("MM", "SOLK", "CUM", "OCUM", "SB")]


def measure(label, work):
    clock, cpu = [], []
    for _ in range(RUNS):
        started = time.perf_counter(), time.process_time()
        work()
        clock.append(time.perf_counter() - started[0])
        cpu.append(time.process_time() - started[1])
    print(f"{label:<44}{statistics.median(cpu):6.2f} s CPU{statistics.median(clock):7.2f} s")


def main():
    players = random_swiss(2000, 11).players
    trf = as_trf(Crosstable(players))
    results = Results(version=1, section_id="open", table=Crosstable(players))
    parts = [put.record for put in pack(Key("", ""), results)]
    section, scoring = Section(id="open", name="Open"), Scoring(rules="fide-2026", tiebreaks=FIDE)
    print(f"2,000 players, 11 rounds; median of {RUNS}; Python {platform.python_version()}")
    measure("Rank, FIDE 2026", lambda: rank(Crosstable(players), TiebreakRules.FIDE_2026, FIDE))
    measure("Rank, US Chess", lambda: rank(Crosstable(players), TiebreakRules.US_CHESS, US_CHESS))
    measure("Read the TRF", lambda: read_results(trf))
    measure(
        "Unpack and make the standings",
        lambda: tabulate(section, unpack(parts, Results), {}, scoring),
    )
    print(f"Stored in {len(parts)} item(s), {sum(len(part.text) for part in parts) // 1000} KB")


if __name__ == "__main__":
    main()
