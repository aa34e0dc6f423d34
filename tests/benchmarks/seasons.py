"""Recomputing a season and serving its page. Run with `python -m tests.benchmarks.seasons`.

The events are written straight into ministack, as a season keeps them once it has read them.
"""

import random
import statistics
import string
import sys
import time
from datetime import date, timedelta
from decimal import Decimal

from chalicelib.core.ids import new_id
from chalicelib.players.models import Player
from chalicelib.players.names import PersonName
from chalicelib.players.store import save_player
from chalicelib.seasons import store
from chalicelib.seasons.board.catch_up import catch_up
from chalicelib.seasons.board.player_results import keep_results
from chalicelib.seasons.models import Entrant, SeasonEvent, SectionResult
from tests.support.bench import bench_world, say
from tests.support.faults import recording_calls
from tests.support.seasons import EVERYONE, Season

RUNS = 5
EVENTS, PLAYERS = 52, 500
MOST_SECONDS, MOST_CALLS = 1, 5

TIED = {"on": "points", "op": "tied"}
RULES = [
    {"name": "Podium", "bonus": "2", "top": 3},
    {
        "name": "Leader",
        "bonus": "0.5",
        "when": [TIED, {"on": "place_in_group", "op": "=", "value": 1}],
    },
    {"name": "Near miss", "bonus": "0.7", "when": [{"on": "points", "op": "=", "place": 3}]},
    {
        "name": "Last",
        "bonus": "1",
        "stacks": False,
        "when": [{"on": "place", "op": "=", "value": "last"}],
    },
    EVERYONE,
]


def filled_season(world, attending):
    dice, table, club = random.Random(9), world.ctx.table, world.club(stripe=False)
    base = {"table": list(range(100, 0, -1)), "ties": "average"}
    season = Season(club, base=base, best={"percent": 80}, rules=RULES, fields=[{"name": "Quiz"}])
    for name, criteria in {"U12": {"max_age": 11}, "U1600": {"max_rating": 1599}}.items():
        club.owner.post(f"{season.path}/categories", {"name": name, "criteria": criteria})
    # Numbered names would all be one name, since digits are no part of a name.
    families = ("".join(dice.choices(string.ascii_lowercase, k=8)).title() for _ in range(PLAYERS))
    players = [
        Player(id=new_id(), club_id=club.id, name=PersonName(given="Quillon", family=family))
        for family in families
    ]
    table.put_many([save_player(player) for player in players])
    entrants = [
        Entrant(
            each.id, new_id()[-16:], dice.randint(400, 2300), f"{dice.randint(1960, 2020)}-03-14"
        )
        for each in players
    ]
    saved = store.get_head(table, season.id).season
    for week in range(EVENTS):
        entries = {new_id(): entrant for entrant in dice.sample(entrants, attending)}
        scores = sorted((Decimal(dice.randint(0, 14)) / 2 for _ in entries), reverse=True)
        event = SeasonEvent(
            tournament_id=f"night{week}",
            name=f"Night {week}",
            held_on=date(2027, 1, 5) + timedelta(weeks=week),
            completed_at=world.ctx.now(),
            scoring=saved.scoring,
            sections=[SectionResult(name="Open", finishes=list(zip(entries, scores, strict=True)))],
            entrants=entries,
            bonuses={each: {saved.fields[0].id: Decimal("0.5")} for each in list(entries)[::10]},
        )
        table.commit(*store.save_event(season.id, event.revised()))
    return season


def timed(work):
    """The medians of the time that passed, and of this process's CPU time."""
    times = []
    for _ in range(RUNS):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
    return tuple(map(statistics.median, zip(*times, strict=True)))


def measure(world, attending):
    season, ctx = filled_season(world, attending), world.ctx

    def recompute():
        ctx.table.commit(
            store.save_contents(store.get_head(ctx.table, season.id).contents.revised())
        )
        catch_up(ctx, season.id)

    def calls_for(person):
        with recording_calls(ctx) as calls:
            assert "Quillon" in person.request("GET", season.path).text
        return len(calls)

    wall, cpu = timed(recompute)
    assert len(season.rows()) == PLAYERS
    guest, player = world.guest(), season.rows()[0]["player_id"]
    calls = [calls_for(guest), calls_for(season.admin)]
    page = timed(lambda: guest.request("GET", season.path))
    keep_results(ctx, season.id)
    row = timed(lambda: guest.request("GET", f"{season.path}/players/{player}"))
    say(f"{EVENTS} events and {PLAYERS} players, {attending} of them in each")
    say(f"  recomputed and stored in {wall:.2f} s ({cpu:.2f} s of CPU)")
    say(f"  the page in {page[0]:.2f} s ({page[1]:.2f} s of CPU)")
    say(f"  DynamoDB calls for the page: {calls[0]} for a guest, {calls[1]} when signed in")
    say(f"  an expanded row in {row[0]:.2f} s ({row[1]:.2f} s of CPU)")
    return wall < MOST_SECONDS and max(calls) <= MOST_CALLS


def main():
    with bench_world() as world:
        met = [measure(world, attending) for attending in (100, PLAYERS)]
    say(f"Targets: recomputed in under {MOST_SECONDS} s, and at most {MOST_CALLS} calls")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
