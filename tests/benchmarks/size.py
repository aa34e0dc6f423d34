"""What an event's size does to an entry, and to the pages that read every entry."""

import sys
from pathlib import Path

from tests.support.bench import FUTURE, bench_world, first_request, say
from tests.support.crowd import fill
from tests.support.entering import calls_for_a_submit

CHECKOUT = Path(__file__).parents[2]
PAGES = {"Public page": "", "Director's list": "/registrations", "Export": "/entries.csv"}


def main():
    with bench_world() as world:
        club = world.club()
        session = next(iter(club.owner.client._cookies.values()))
        signed_in = {"Cookie": f"{session.key}={session.value}"}
        for size in (10, 1000, 10_000):
            event = club.tournament(starts_on=FUTURE, capacity=10_000)
            fill(event, size - 2)
            by_api, by_form = map(len, calls_for_a_submit(world, event))
            say(
                f"{size:,} entries. DynamoDB calls for the last: {by_api} by API, {by_form} by form"
            )
            for name, path in PAGES.items():
                headers = signed_in if path else {}
                run = first_request([sys.executable], CHECKOUT, event.path + path, headers)
                say(
                    f"  {name:<16}{run['request_cpu']:6.2f} s CPU{run['mb']:6.0f} MB at most"
                    f"{run['bytes'] / 1000:8.0f} KB from Lambda"
                )


if __name__ == "__main__":
    main()
