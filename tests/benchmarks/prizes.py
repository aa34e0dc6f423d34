"""Settling prizes at size. Run with `python -m tests.benchmarks.prizes`."""

import random
import statistics
import time

from chalicelib.prizes.awarding.distribute import distribute
from chalicelib.prizes.prize_file import PrizeFile

RUNS = 5


def event(players, lists, places, score, rules, methods):
    """Each player is in a random three tenths of the categories, and no two prizes are alike."""
    dice = random.Random(8)
    names = [f"C{number}" for number in range(1, lists)]
    scores = sorted((score(dice) for _ in range(players)), reverse=True)
    return PrizeFile(
        rules=rules,
        players=[
            {
                "id": f"Player {rank}",
                "rank": rank,
                "points": points,
                "categories": [name for name in names if dice.random() < 0.3],
            }
            for rank, points in enumerate(scores, 1)
        ],
        lists=[
            {
                "id": name or "Open",
                "category": name,
                "amounts": sorted(dice.sample(range(20, 2000), places), reverse=True),
                "method": methods[number % len(methods)],
            }
            for number, name in enumerate([None, *names])
        ],
    )


def nine_rounds(dice):
    return sum(dice.choice([0, 0, 0.5, 1, 1]) for _ in range(9))


def measure(title, prize_file, target):
    walls, cpus = [], []
    for _ in range(RUNS):
        wall, cpu = time.perf_counter(), time.process_time()
        outcome = distribute(prize_file.contests(), prize_file.terms())
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    print(
        f"{title}: {statistics.median(cpus):.3f} s CPU, {statistics.median(walls):.3f} s wall "
        f"(target {target} s), {len(outcome.awards)} awards"
    )


def main():
    for title, rules, methods in [
        ("Place", "lists", ["place"]),
        ("Shared", "lists", ["shared"]),
        ("Place, Shared and Hort", "lists", ["place", "shared", "hort"]),
        ("US Chess", "uschess", ["place"]),
    ]:
        large = event(2000, 50, 10, nine_rounds, rules, methods)
        measure(f"2,000 players, 50 lists of 10, {title}", large, 0.5)
    for places in (5, 20):
        tie = event(200, 12, places, lambda dice: 4, "uschess", ["place"])
        measure(f"200-way US Chess tie, 12 lists of {places}", tie, 1)


if __name__ == "__main__":
    main()
