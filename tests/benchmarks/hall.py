"""What following a tournament costs, on ministack. Run with `python -m tests.benchmarks.hall`."""

import random
import statistics
import sys
import time
from dataclasses import replace
from math import ceil

from chalicelib.registrations.store import get_entry, list_entries
from chalicelib.registrations.tokens import entry_path, family_path
from chalicelib.results import store
from chalicelib.results.boards import boards_in
from chalicelib.results.models import GamesPlayed, Results
from chalicelib.results.played import mark_played
from tests.support.bench import FUTURE, bench_world, metering, say
from tests.support.crosstables import random_swiss
from tests.support.crowd import fill
from tests.support.person import Person
from tests.support.reads import on_entries, table_calls
from tests.support.results import section_path

ROUNDS = 5
RUNS = 21
PHONES = 500
SECONDS = 30
POLL_EVERY = 2
GZIP = {"Accept-Encoding": "gzip"}


def played(world, players):
    """One section, which is the dearest way to have so many."""
    event = world.club(stripe=False).tournament(starts_on=FUTURE, show_teams=True)
    fill(event, players)
    event.keys = [entry.id for entry in list_entries(world.ctx.table, event.id)]
    table = random_swiss(players, ROUNDS)
    for number in range(1, ROUNDS + 1):
        for board in boards_in(table.players, number):
            for player in (board.white, board.black):
                player.games[number] = replace(player.games[number], board=board.number)
    lines = (replace(p, entry_id=key) for p, key in zip(table.players, event.keys, strict=True))
    results = Results(version=1, section_id=event.section_id, table=table.having(lines))
    world.ctx.table.commit(*store.save_results(event.id, results))
    mark_played(world.ctx, GamesPlayed(tournament_id=event.id, section_id=event.section_id))
    world.run_background()
    return event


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


def from_a_result_to_the_page(world, event):
    guest, section = Person(), section_path(event)
    board = guest.get(f"{section}/rounds/{ROUNDS}")["boards"][0]
    result = "0-1" if board["result"] == "1-0" else "1-0"
    body = {"result": result}
    saved = event.director.call("PUT", f"{section}/rounds/{ROUNDS}/boards/{board['number']}", body)
    assert saved.status_code == 200, saved.text
    started = time.perf_counter()
    with metering() as runs:
        while guest.get(f"{section}/rounds/{ROUNDS}")["boards"][0]["result"] != result:
            world.triggers.pump_stream()
            world.triggers.pump_work()
    cpu = sum(run.cpu for run in runs if run.function == "work")
    say(
        f"  From a saved result to the hall: {time.perf_counter() - started:.2f} s, {cpu:.2f} s CPU"
    )
    world.run_background()


def a_hall_of_phones(world, event):
    """Each opens a page and polls for the rest of the time, with no CloudFront in front."""
    chance, here, phone = random.Random(1), event.path, Person()
    pages = ["pairings", "pairings?by_name=true", "standings"]
    pulse = f"/v1{here}/pulse"
    seen = {"If-None-Match": phone.request("GET", pulse).headers["ETag"]}
    with world.set_to(guests_per_network=300), table_calls(world.ctx) as calls:
        for _ in range(PHONES):
            page = chance.choice([*pages, f"cards/{chance.choice(event.keys)}"])
            assert phone.request("GET", f"{here}/{page}").status_code == 200
            for _ in range(SECONDS // POLL_EVERY // 2):  # they arrive evenly through the time
                assert phone.request("GET", pulse, headers=seen).status_code == 304
        form = phone.request("GET", f"{here}/register").status_code
    say(
        f"  {PHONES} phones on one network in {SECONDS} s: {read_units(calls) / SECONDS:.0f} read "
        f"units a second, {read_units(on_entries(calls))} on the entries; the form says {form}"
    )


def main(sizes):
    with bench_world() as world:
        for players in sizes:
            event = played(world, players)
            say(f"{players:,} players in one section, {ROUNDS} rounds; CPU is the median of {RUNS}")
            views(world, event)
            from_a_result_to_the_page(world, event)
        if len(sizes) > 1:
            a_hall_of_phones(world, event)


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [300, 3000])
