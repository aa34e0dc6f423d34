"""Many callers at once. On a slow machine some are told `busy`, and try again as they are asked."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from chalicelib.core.errors import Busy

MOST_TRIES = 100


def at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        for _ in range(MOST_TRIES):
            try:
                return call()
            except Busy:  # a job, which the queue would deliver again
                continue
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def trying_again(request):
    def patient(*arguments, **options):
        for _ in range(MOST_TRIES):
            reply = request(*arguments, **options)
            if reply.status_code != 503:
                break
            time.sleep(int(reply.headers["Retry-After"]))
        return reply

    return patient
