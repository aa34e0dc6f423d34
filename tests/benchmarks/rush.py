"""An opening minute. Each worker is a process, as each Lambda is, and they share only the table."""

import gc
import json
import multiprocessing
import os
import statistics
import time
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from tests.support.bench import FUTURE, bench_world, say
from tests.support.faults import CONFLICT, intercepting
from tests.support.person import Person

GUESTS, AT_A_TIME, SEATS = 1000, 50, 200
LOCKED_SECONDS = 0.015
REFUSAL_SECONDS = 0.005  # a cancelled transaction is a round trip too

forking = multiprocessing.get_context("fork")
inherited = {}  # what the workers are forked with


class ItemLocks:
    """The part of DynamoDB that ministack lacks. It never queues: an overlap is canceled."""

    def __init__(self):
        self._locked_until = forking.Array("d", 1 << 18)

    def meet(self, call):
        places = list(map(self._place, json.loads(call["params"]["body"])["TransactItems"]))
        with self._locked_until.get_lock():
            until, now = self._locked_until.get_obj(), time.monotonic()
            if is_free := all(until[place] <= now for place in places):
                for place in places:
                    until[place] = now + LOCKED_SECONDS
        time.sleep(LOCKED_SECONDS if is_free else REFUSAL_SECONDS)
        return None if is_free else CONFLICT

    def _place(self, action):
        [request] = action.values()
        item = request.get("Key") or request["Item"]
        return zlib.crc32(f"{item['pk']}{item['sk']}".encode()) % len(self._locked_until)


class Outcome(NamedTuple):
    said: str
    started: float
    ended: float
    transactions: int


def enter(number):
    event, sent = inherited["event"], inherited["sent"]
    guest = Person(f"10.0.{number // 250}.{number % 250}")
    order = {"email": f"guest{number}@example.com", "headers": {"Idempotency-Key": str(number)}}
    sent.clear()
    started = time.monotonic()
    reply = event.try_order([{"name": f"Guest Number{number}"}], by=guest, **order)
    said = reply.json.get("code") or reply.json["status"]
    return Outcome(said, started, time.monotonic(), len(sent))


def warm_up():
    """A first request copies the memory that it touches, which on Lambda is the cold start."""
    inherited["rehearsal"].enter(email=f"worker{os.getpid()}@example.com")
    inherited["ready"].wait()


def rush(club, capacity, locks):
    event, rehearsal = (club.tournament(starts_on=FUTURE, capacity=n) for n in (capacity, None))
    ctx, sent, ready = club.world.ctx, [], forking.Barrier(AT_A_TIME)
    inherited.update(event=event, rehearsal=rehearsal, sent=sent, ready=ready)

    def meet(call):
        sent.append(call)
        return locks and locks.meet(call)

    ctx.aws.client("dynamodb").close()  # or the workers would share its sockets
    gc.freeze()  # or each would copy the whole heap at its first collection
    with (
        intercepting(ctx, "dynamodb", "TransactWriteItems", meet),
        ProcessPoolExecutor(AT_A_TIME, forking, warm_up) as workers,
    ):
        outcomes = list(workers.map(enter, range(GUESTS)))
    seated = [each for each in outcomes if each.said == "registered"]
    said = Counter(each.said for each in outcomes)
    minutes = (max(each.ended for each in seated) - min(each.started for each in outcomes)) / 60
    p99 = statistics.quantiles((each.ended - each.started for each in outcomes), n=100)[-1]
    tries = sum(each.transactions for each in outcomes) / len(seated)
    say(f"{capacity:,} seats, {'15 ms locks' if locks else 'no locks'}: {dict(said)}")
    say(f"  {len(seated) / minutes:,.0f} a minute, p99 {p99:.1f} s, {tries:.1f} attempts an entry")
    assert said == Counter(registered=capacity, section_full=GUESTS - capacity)
    assert event.taken() == capacity


def main():
    with bench_world() as world, world.set_to(guests_per_network=300):
        club = world.club()
        club.tournament(starts_on=FUTURE).enter()  # the first entry builds the models
        say(f"{GUESTS:,} guests, {AT_A_TIME} at a time")
        rush(club, SEATS, ItemLocks())
        rush(club, GUESTS, ItemLocks())
        rush(club, GUESTS, None)


if __name__ == "__main__":
    main()
