"""Twenty scorers on one section, each a process, all tapping as fast as they are answered."""

import gc
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks.rush import ItemLocks, forking
from tests.support.bench import FUTURE, bench_world, metering, say
from tests.support.crowd import fill
from tests.support.faults import intercepting
from tests.support.racing import trying_again
from tests.support.rounds import Swiss
from tests.support.scorers import results_of, score, try_to_score, volunteer_at

SCORERS, PLAYERS = 20, 300
RESULTS = ("1-0", "1/2-1/2", "0-1")

inherited = {}  # what the workers are forked with


def tap(number):
    """Like the page, it sends a tap again if the site is busy."""
    sent, scorer = inherited["sent"], inherited["scorers"][number % SCORERS]
    sent.clear()
    started = time.monotonic()
    reply = trying_again(try_to_score)(
        inherited["swiss"], number, RESULTS[number % 3], by=scorer, seen="none", tap=f"t{number}"
    )
    assert reply.status_code == 200, reply.text
    return time.monotonic() - started, len(sent)


def score_at_once(swiss, boards):
    ctx, sent, locks = swiss.event.club.world.ctx, [], ItemLocks()
    scorers = [volunteer_at(swiss.event, f"Scorer {number}") for number in range(SCORERS)]
    inherited.update(swiss=swiss, scorers=scorers, sent=sent)

    def meet(call):
        sent.append(call)
        return locks.meet(call)

    ctx.aws.client("dynamodb").close()  # or the workers would share its sockets
    gc.freeze()
    started = time.monotonic()
    with (
        intercepting(ctx, "dynamodb", "TransactWriteItems", meet),
        ProcessPoolExecutor(SCORERS, forking, forking.Barrier(SCORERS).wait) as workers,
    ):
        waits, tries = zip(*workers.map(tap, boards), strict=True)
    seconds, stored = time.monotonic() - started, results_of(swiss)
    lost = [number for number in boards if stored[number - 1] != RESULTS[number % 3]]
    say(f"{SCORERS} scorers, {len(boards)} boards, 15 ms locks: {len(lost)} results lost")
    say(
        f"  {seconds:.1f} s in all, median wait {statistics.median(waits):.1f} s, "
        f"longest {max(waits):.1f} s, {statistics.mean(tries):.1f} attempts a result"
    )
    assert not lost


def main():
    with bench_world() as world:
        event = world.club().tournament(starts_on=FUTURE)
        fill(event, PLAYERS)
        swiss = Swiss(event)
        swiss.pair(1)
        world.run_background()
        boards = range(1, len(swiss.do("publish", 1)["boards"]) + 1)
        score(swiss, 1, "1-0")  # the first builds the models
        event.director.open(f"{event.path}/boards")
        with metering() as runs:
            score(swiss, 1, None)
            event.director.open(f"{event.path}/boards")
        for what, run in zip(("One result", "The round screen"), runs, strict=True):
            say(f"{what}, at {PLAYERS} players: {run.cpu * 1000:.0f} ms of CPU")
        score_at_once(swiss, boards)


if __name__ == "__main__":
    main()
