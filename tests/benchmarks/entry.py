"""One free entry: its CPU, and the weight of the page that it starts from."""

import statistics
import time
from collections import Counter

from tests.support.bench import FUTURE, bench_world, metering, say
from tests.support.crowd import fill
from tests.support.entering import through_the_pages
from tests.support.functions import around_functions

WARMING, RUNS = 5, 40


def cpu_of_an_entry(world, event, *, quiet):
    """On a quiet site, whatever a process had read has expired by its next run."""

    def after_a_pause(function, run):
        if quiet:
            world.forget_what_was_read()
        return run()

    with metering() as runs, around_functions(after_a_pause):
        assert "You’re registered" in through_the_pages(event).text
        sent = len(world.mailbox.messages)
        world.run_background()
    assert len(world.mailbox.messages) == sent + 1
    steps = iter(["event page", "form", "submit", "confirmation"])
    cpu = Counter()
    for run in runs:
        cpu[next(steps) if run.function == "api" else run.function] += 1000 * run.cpu
    return cpu


def cpu_of_a_bare_call(world):
    """A yardstick, since a shared computer's speed comes and goes."""
    client, key = world.ctx.aws.client("dynamodb"), {"pk": {"S": "no"}, "sk": {"S": "item"}}
    started = time.thread_time()
    for _ in range(200):
        client.get_item(TableName=world.ctx.settings.table, Key=key)
    return 1000 * (time.thread_time() - started) / 200


def kilobytes_with_assets(world, event):
    guest = world.guest()
    tags = guest.open(event.path).html.select("link[href], script[src], img[src]")
    paths = {event.path, *(tag.get("href") or tag["src"] for tag in tags)}
    replies = [guest.request("GET", path, headers={"Accept-Encoding": "gzip"}) for path in paths]
    assert {reply.status_code for reply in replies} == {200}
    return sum(len(reply.data) for reply in replies) / 1000


def main():
    with bench_world() as world, world.set_to(guests_per_network=300):
        club = world.club()
        for site, quiet in (("busy", False), ("quiet", True)):
            event = club.tournament(starts_on=FUTURE, capacity=200)
            world.run_background()
            entries = [cpu_of_an_entry(world, event, quiet=quiet) for _ in range(WARMING + RUNS)]
            del entries[:WARMING]
            whole = statistics.median(each.total() for each in entries)
            say(
                f"App CPU for a whole free entry on a {site} site, median of {RUNS}: {whole:.0f} ms"
            )
            for step in entries[0]:
                say(f"  {step:<14}{statistics.median(each[step] for each in entries):5.1f} ms")
        say(f"boto3 alone takes {cpu_of_a_bare_call(world):.2f} ms for a call")
        for size in (100, 1000):
            fill(event := club.tournament(starts_on=FUTURE), size)
            weight = kilobytes_with_assets(world, event)
            say(f"Public page and assets, compressed, {size:,} entries: {weight:.1f} KB")


if __name__ == "__main__":
    main()
