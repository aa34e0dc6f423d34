"""What following a tournament costs, on ministack. Run with `python -m tests.benchmarks.hall`."""

import random
import statistics
import sys
import time
from dataclasses import replace
from itertools import takewhile
from math import ceil

from chalicelib.core.words import counted
from chalicelib.registrations.store import get_entry, list_entries
from chalicelib.registrations.tokens import entry_path, family_path
from chalicelib.results import store
from chalicelib.results.boards import boards_in
from chalicelib.results.models import GamesPlayed, Results
from chalicelib.results.played import mark_played
from tests.benchmarks.rush import forking
from tests.support.bench import FUTURE, bench_world, metering, say
from tests.support.crosstables import random_swiss
from tests.support.crowd import fill
from tests.support.person import Person
from tests.support.reads import on_entries, table_calls
from tests.support.results import section_path
from tests.support.rounds import Swiss
from tests.support.scorers import score

ROUNDS = 5
SECTIONS = 10
RUNS = 21
PHONES = 500
SECONDS = 30
POLL_EVERY = 2
DESK_PAUSE = 0.1
GZIP = {"Accept-Encoding": "gzip"}


def played(world, players, sections):
    """It sends no mail, which on Lambda goes beside the hall's job and here would go before it."""
    names = [f"Section {number}" for number in range(sections)]
    event = world.club(stripe=False).tournament(starts_on=FUTURE, show_teams=True, sections=names)
    event.change(email_rounds=False)
    fill(event, players, event.sections.values(), has_played=True)
    entries = list(list_entries(world.ctx.table, event.id))
    event.keys = [entry.id for entry in entries]
    for section_id in event.sections.values():
        keys = [entry.id for entry in entries if entry.section_id == section_id]
        results = Results(version=1, section_id=section_id, table=crosstable_of(keys))
        world.ctx.table.commit(*store.save_results(event.id, results))
    mark_played(world.ctx, GamesPlayed(tournament_id=event.id, section_id=event.section_id))
    world.run_background()
    return event


def crosstable_of(keys):
    table = random_swiss(len(keys), ROUNDS)
    for number in range(1, ROUNDS + 1):
        for board in boards_in(table.players, number):
            for player in (board.white, board.black):
                player.games[number] = replace(player.games[number], board=board.number)
    return table.having(replace(p, entry_id=k) for p, k in zip(table.players, keys, strict=True))


def read_units(calls):
    """Of consistent reads, from the replies' JSON, which is larger than what DynamoDB counts."""
    return sum(ceil(call.bytes / 4096) for call in calls)


def measure(world, label, person, path, headers=None):
    with table_calls(world.ctx) as calls:
        status = person.request("GET", path, headers=GZIP | (headers or {})).status_code
    with metering() as runs:
        for _ in range(RUNS):
            person.request("GET", path, headers=GZIP | (headers or {}))
    say(
        f"  {label:<26}{status}{statistics.median(run.cpu for run in runs) * 1000:7.1f} ms"
        f"{len(calls):3} calls{sum(call.bytes for call in calls) / 1000:7.1f} KB"
        f"{len(on_entries(calls)):3} on the entries"
    )


def views(world, event):
    say(f"  CPU is the median of {RUNS}")
    guest, here, section = Person(), event.path, f"/v1{section_path(event)}"
    entry = get_entry(world.ctx.table, event.id, event.keys[7])
    for label, path in {
        "Pairings": f"{here}/pairings",
        "Pairings by name": f"{here}/pairings?by_name=true",
        "Standings": f"{here}/standings",
        "Wall chart": f"{here}/wall-chart",
        "A player's card": f"{here}/cards/{event.keys[7]}",
        "Following three": f"{here}/following?players={','.join(event.keys[:3])}",
        "A player's own update": entry_path(world.ctx, entry, "/card"),
        "A family's page": family_path(world.ctx, entry),
        "A search": f"{here}/cards?q=family123",
        "The event's page": here,
        "API: a page of standings": f"{section}/standings",
        "API: a whole round": f"{section}/rounds/{ROUNDS}",
    }.items():
        measure(world, label, guest, path)
    pulse = f"/v1{here}/pulse"
    seen = {"If-None-Match": guest.request("GET", pulse).headers["ETag"]}
    measure(world, "A poll, public or desk", guest, pulse, seen)


def to_the_page(world, event, what, act):
    """From the request until a guest's page has changed. A phone's next poll comes on top."""
    guest, pulse = Person(), f"{event.path}/pulse"
    page = f"{event.path}/pairings?section={event.section_id}"
    edition, before = guest.get(pulse)["edition"], guest.open(page).text
    started = time.perf_counter()
    with metering() as runs:
        act()
        answered = time.perf_counter() - started
        while guest.get(pulse)["edition"] == edition:
            assert world.triggers.pump_stream() | world.triggers.pump_work(), "nothing is coming"
        reply = guest.request("GET", page)
    seconds, cpu = time.perf_counter() - started, sum(r.cpu for r in runs if r.function == "work")
    assert reply.status_code == 200
    assert guest.open(page).text != before
    say(
        f"  From {what} to the page: {seconds:.2f} s, of which the request {answered:.2f} s; "
        f"the job's CPU {cpu:.2f} s"
    )
    world.run_background()


def a_result_and_a_round(world, event):
    swiss = Swiss(event)
    board = Person().get(f"{swiss.path}/rounds/{ROUNDS}")["boards"][0]
    other = "0-1" if board["result"] == "1-0" else "1-0"
    to_the_page(
        world, event, "a result", lambda: score(swiss, board["number"], other, in_round=ROUNDS)
    )
    swiss.do("take-back", ROUNDS, discard_results=True)
    world.run_background()
    to_the_page(world, event, "Publish", lambda: swiss.do("publish", ROUNDS, anyway=True))


def phones(world, event, found):
    """They arrive evenly, on one network and with no CloudFront. Each opens a page and polls once:
    one emulator cannot answer all their polls, which are alike."""
    chance, here, phone = random.Random(1), event.path, Person()
    pages, pulse = ["pairings", "pairings?by_name=true", "standings"], f"/v1{here}/pulse"
    seen = {"If-None-Match": phone.request("GET", pulse).headers["ETag"]}
    started, opening, polling = time.monotonic(), [], []
    with world.set_to(guests_per_network=300):
        for number in range(PHONES):
            time.sleep(max(started + number * SECONDS / PHONES - time.monotonic(), 0))
            page = chance.choice([*pages, f"cards/{chance.choice(event.keys)}"])
            with table_calls(world.ctx) as calls:
                assert phone.request("GET", f"{here}/{page}", headers=GZIP).status_code == 200
            opening += calls
            with table_calls(world.ctx) as calls:
                assert phone.request("GET", pulse, headers=seen).status_code == 304
            polling += calls
        form = phone.request("GET", f"{here}/register").status_code
    found.put(
        f"  {PHONES} phones in {time.monotonic() - started:.0f} s: "
        f"{len(on_entries(opening + polling))} calls on the entries; the entry form says {form}\n"
        f"    Their pages: {read_units(opening) / SECONDS:.0f} read units a second. "
        f"A poll: {read_units(polling) / PHONES:.1f}, "
        f"so {read_units(polling) / POLL_EVERY:.0f} a second once they all poll"
    )


def checking_in(event, keys, *, for_as_long_as=lambda: True):
    waits = []
    for key in takewhile(lambda _: for_as_long_as(), keys):
        started = time.perf_counter()
        event.director.post(f"{event.path}/entries/{key}/check-in")
        waits.append(time.perf_counter() - started)
        time.sleep(DESK_PAUSE)
    return f"{statistics.median(waits) * 1000:.0f} ms (median of {len(waits)})"


def a_hall_of_phones(world, event):
    """The phones are one process and the desk is another. No job runs meanwhile."""
    alone, found = checking_in(event, event.keys[:RUNS]), forking.SimpleQueue()
    world.ctx.aws.client("dynamodb").close()  # or the two would share its sockets
    hall = forking.Process(target=phones, args=(world, event, found))
    hall.start()
    beside = checking_in(event, event.keys[RUNS:], for_as_long_as=hall.is_alive)
    hall.join()
    assert hall.exitcode == 0
    say(found.get())
    say(f"    A check-in takes {alone} alone, and {beside} beside them")


def main(sizes):
    with bench_world() as world:
        for players, sections in [*((size, 1) for size in sizes), (sizes[-1], SECTIONS)]:
            event = played(world, players, sections)
            say(f"{players:,} players in {counted(sections, 'section')}, {ROUNDS} rounds")
            if sections == 1:  # which is the dearest way to have so many
                views(world, event)
            a_result_and_a_round(world, event)
        a_hall_of_phones(world, event)


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [300, 3000])
